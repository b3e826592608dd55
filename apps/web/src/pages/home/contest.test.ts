import { dicen } from "@dice-night/engine/dicen";
import { beforeAll, expect, it } from "vitest";
import { loadWords } from "../../text/load.ts";
import { contestAt } from "./contest.ts";

beforeAll(() => loadWords("home"));

it.each([
  ["the other team", "twoVsTwo", [0, 1, 2, 3], [0], [1, 3]],
  ["no partner beyond a free seat", "twoVsTwo", [0, 2], [0], []],
  ["the other team, whichever seats are free", "twoVsTwo", [1, 2, 3], [3], [2]],
  ["no partner of anyone on a shared phone", "twoVsTwo", [0, 1, 2, 3], [0, 1], []],
  ["nobody for someone in the queue", "standard", [0, 1, 2, 3], [], []],
  ["all others without teams", "standard", [0, 1, 2], [1], [0, 2]],
])("counts as rivals %s", (_case, format, taken, own, rivals) => {
  const players = taken.map((seat) => ({ seat, score: 0, own: own.includes(seat) }));
  const contest = contestAt({ game: "dicen", rules: dicen.readRules({ format }), phase: "lobby", players });
  expect(contest.rivals.map(({ seat }) => seat)).toEqual(rivals);
});
