import { expect, it } from "vitest";
import { loadWords } from "../../text/load.ts";
import { GAME_INFOS } from "../infos.ts";
import { houseRulesOf } from "./house-rules.ts";

it.each(GAME_INFOS)("offers every option of $game.id, as a variant or as a house rule in words", async (info) => {
  await loadWords("home");
  const rules = info.game.readRules();
  const offered = [
    ...info.variants(rules).map(({ toggle: [option] }) => option),
    ...houseRulesOf(info, rules).map(({ name }) => name),
  ];
  expect(new Set(offered)).toEqual(new Set(Object.keys(info.game.options)));
});
