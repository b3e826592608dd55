import * as v from "valibot";
import { bestShape } from "./bests.ts";
import { dayShape, tryShape } from "./daily.ts";
import { entropyShape } from "./entropy.ts";
import { joined } from "./joined.ts";
import { changeLists, type Lists } from "./lists.ts";
import { merge } from "./merging.ts";
import { openTableShape, tableTokenShape } from "./open-tables.ts";
import { pastGameShape } from "./past-games.ts";
import { personShape } from "./people.ts";
import { ruleSetShape } from "./rule-sets.ts";
import { readSetting, removeSetting } from "./settings.ts";

/** Moves the lists that earlier releases kept in `localStorage`. They stay there until the database has them. */
export async function moveEarlierLists(): Promise<void> {
  const taken: string[] = [];
  function take<Item>(name: string, shape: v.GenericSchema<unknown, Item>): Item[] {
    taken.push(name);
    const items = readSetting(name);
    return Array.isArray(items) ? items.flatMap((item) => (v.is(shape, item) ? [v.parse(shape, item)] : [])) : [];
  }
  const earlier: Lists = {
    history: joined([...take("history", pastGameShape), ...take("games", pastGameShape)], ({ id }) => id),
    bests: take("bests", bestShape),
    runs: take("runs", v.string()),
    people: take("people", personShape),
    ruleSets: take("ruleSets", ruleSetShape),
    days: take("days", dayShape),
    begunDays: take("begun-days", tryShape),
    entropy: take("entropy", entropyShape),
    tables: take("tables", openTableShape),
    tableTokens: take("tableTokens", tableTokenShape),
  };
  if (await changeLists((own) => merge(own, earlier))) taken.forEach(removeSetting);
}
