import { teamOf } from "@dice-night/engine";
import type { TableSummary } from "@dice-night/protocol";
import { findInfo } from "../../games/infos.ts";
import { text } from "../../text/index.ts";

/** This device's rivals, best first, and how the game stands against the best of them. Without a seat it has none. */
export function contestAt({ game, rules, players = [], phase }: TableSummary) {
  const setup = rules && findInfo(game)?.game.setup(rules);
  const ours = players.filter(({ own }) => own);
  if (!setup || ours.length === 0) return { rivals: [] };
  const allies = ours.flatMap(({ seat }) => teamOf(setup, seat));
  const rivals = players
    .filter(({ seat }) => !allies.includes(seat))
    .sort((a, b) => (a.score - b.score) * (setup.lowestWins ? 1 : -1));
  const [own, best] = [ours[0], rivals[0]].map((each) => each && text.format.score(each.score, setup.unit));
  const hasScores = phase !== "lobby" && players.some(({ score }) => score > 0);
  return { rivals, score: hasScores && own && best && text.home.score(own, best) };
}
