import { followLists, NO_LISTS } from "./lists.ts";
import { recover } from "./recovery.ts";
import { readSetting, removeSetting } from "./settings.ts";

/** A tab that is asleep can hold up the database, and a poor signal the server. The page then goes on, and fills later. */
const PATIENCE_MS = 5000;

/** Earlier releases kept the lists beside the settings, two of them under other names. */
const EARLIER_LISTS = [...Object.keys(NO_LISTS), "games", "begun-days"];

async function load(): Promise<void> {
  await followLists();
  if (EARLIER_LISTS.some(readSetting)) {
    const { copyEarlierLists } = await import("./earlier-lists.ts");
    if (await copyEarlierLists()) EARLIER_LISTS.forEach(removeSetting);
  }
  await recover();
}

let loading: Promise<unknown> | undefined;

/** Brings all that the device keeps up to date, and into memory. */
export function loadStorage(): Promise<unknown> {
  loading ??= Promise.race([load(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  return loading;
}
