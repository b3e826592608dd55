import { pathOf } from "../../site/paths.ts";
import type { PastGame } from "../../storage/past-games.ts";
import { text } from "../../text/index.ts";
import { LinkRow } from "../../ui/controls/link-row.tsx";
import { findInfo } from "../infos.ts";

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

/** This device's best score against the best of the rest; where it held every seat, the first two places. */
function scoreOf({ seats, result }: PastGame): string | undefined {
  if (!result || result.sides < 2) return undefined;
  const { scores, places, unit, partners = [] } = result;
  const byPlace = [...scores.keys()].sort((a, b) => (places[a] ?? 0) - (places[b] ?? 0));
  const own = byPlace.find((seat) => seats.includes(seat));
  const rival = byPlace.find((seat) => seat !== own && partners[seat] !== own);
  const [first, second] = [own, rival].map((seat) => text.format.score(scores[seat ?? 0] ?? 0, unit));
  return first && second && text.home.score(first, second);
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
    notes={[findInfo(past.game)?.words().name ?? past.game, scoreOf(past), text.format.day(past.endedAt), note]}
  />
);
