import { GAMES, isOver, replay } from "@dice-night/engine";
import { VARIANTS } from "@dice-night/engine/dicen";
import { expect, it } from "vitest";
import { createTable, fetchRecord } from "../support/client.ts";
import { runExampleBot } from "../support/example-bot.ts";
import { sharedServer } from "../support/suite.ts";

const server = sharedServer();

const BRIEF = { dicen: { rounds: 1 }, tenThousand: { target: 1000 } };

const RULE_SETS = [
  ...GAMES.flatMap(({ id, presets }) => Object.entries(presets).map(([name, rules]) => [id, name, rules])),
  ...Object.entries(VARIANTS).map(([name, { option, value }]) => ["dicen", name, { [option]: value }]),
];

it.each(RULE_SETS)("has the manual's bot play %s, %s, to its end", async (game, _name, rules) => {
  const { code } = await createTable(server, { game, rules: { ...rules, ...BRIEF[game] }, hostless: true });
  const record = await fetchRecord(server, await runExampleBot(server.url, { code }));
  expect([isOver(replay(record).position), record.moves.some(({ by }) => !by)]).toEqual([true, true]);
});
