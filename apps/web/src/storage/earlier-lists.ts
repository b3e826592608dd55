import * as v from "valibot";
import { bestShape } from "./bests.ts";
import { dayShape, tryShape } from "./daily.ts";
import { entropyShape } from "./entropy.ts";
import { joined } from "./joined.ts";
import { changeLists, type Lists, NO_LISTS } from "./lists.ts";
import { merge } from "./merging.ts";
import { openTableShape, tableTokenShape } from "./open-tables.ts";
import { pastGameShape } from "./past-games.ts";
import { personShape } from "./people.ts";
import { ruleSetShape } from "./rule-sets.ts";
import { readSetting } from "./settings.ts";

function take<Item>(name: string, shape: v.GenericSchema<unknown, Item>): Item[] {
  const items = readSetting(name);
  return Array.isArray(items) ? items.flatMap((item) => (v.is(shape, item) ? [v.parse(shape, item)] : [])) : [];
}

/** Adds the lists that earlier releases kept in `localStorage`. True once the database has them. */
export function copyEarlierLists(): Promise<boolean> {
  const earlier: Lists = {
    ...NO_LISTS,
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
  return changeLists((own) => merge(own, earlier));
}
