import { followLists } from "./lists.ts";
import { readSetting } from "./settings.ts";

/** A tab that is asleep can hold up the database. The page then goes on, and fills when it answers. */
const PATIENCE_MS = 5000;

/** The lists that earlier releases kept beside the settings. */
const EARLIER_LISTS = [
  "history",
  "games",
  "bests",
  "runs",
  "people",
  "ruleSets",
  "days",
  "begun-days",
  "entropy",
  "tables",
  "tableTokens",
];

async function load(): Promise<void> {
  await followLists();
  if (EARLIER_LISTS.some(readSetting)) await (await import("./earlier-lists.ts")).moveEarlierLists();
}

let loading: Promise<unknown> | undefined;

/** Brings all that the device keeps up to date, and into memory. */
export function loadStorage(): Promise<unknown> {
  loading ??= Promise.race([load(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  return loading;
}
