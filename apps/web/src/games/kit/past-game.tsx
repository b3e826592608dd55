import type { ScoreUnit } from "@dice-night/engine";
import { pathOf } from "../../site/paths.ts";
import { knownRules } from "../../storage/known-rules.ts";
import type { PastGame } from "../../storage/past-games.ts";
import { text } from "../../text/index.ts";
import { LinkRow } from "../../ui/controls/link-row.tsx";
import { findInfo } from "../infos.ts";
import { titleOf } from "./house-rules.ts";

function resultOf({ players, winners, seats, result }: PastGame): string {
  const [own] = seats;
  const score = result?.scores[0];
  if (players.length === 1 && result && score !== undefined) {
    return text.home.alone({ value: score, unit: result.unit });
  }
  if (seats.length === 1 && own !== undefined && players.length > 1) {
    const place = result?.places[own];
    if (winners.includes(own)) return text.home.youWon;
    if (place && result && result.sides > 2) return text.home.placed(place, result.sides);
  }
  const names = players.filter((_, seat) => winners.includes(seat));
  return players.length > 1 ? text.home.won(names) : text.format.list(names);
}

export const scoreAgainst = (own: number, other: number, unit: ScoreUnit): string =>
  text.home.score(text.format.score(own, unit), text.format.scored({ value: other, unit }));

/** This device's best score against the best of the rest; where it held every seat, the first two places. */
function scoreOf({ seats, result }: PastGame): string | undefined {
  if (!result || result.sides < 2) return undefined;
  const { scores, places, unit, partners = [] } = result;
  const byPlace = [...scores.keys()].sort((a, b) => (places[a] ?? 0) - (places[b] ?? 0));
  const own = byPlace.find((seat) => seats.includes(seat));
  const rival = byPlace.find((seat) => seat !== own && partners[seat] !== own);
  return scoreAgainst(scores[own ?? 0] ?? 0, scores[rival ?? 0] ?? 0, unit);
}

/** With its preset or variants, where this release knows them. */
function nameOf({ game, rules }: PastGame): string {
  const [info, known] = [findInfo(game), knownRules(game, rules)];
  return info && known ? titleOf(info, known.rules) : (info?.words().name ?? game);
}

/** A game with real dice has no review, and leads to its sheet. */
export const linkToGame = ({ id, realDice }: PastGame) => ({
  href: pathOf({ page: realDice ? "pad" : "review", id }),
  action: realDice ? "📝" : text.home.review,
});

export const PastGameRow = ({ past, note }: { past: PastGame; note?: string | undefined }) => (
  <LinkRow
    {...linkToGame(past)}
    title={resultOf(past)}
    notes={[nameOf(past), scoreOf(past), text.format.day(past.endedAt), note]}
  />
);
