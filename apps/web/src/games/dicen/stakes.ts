import { isTimed, type Seat } from "@dice-night/engine";
import { type DicenPosition, dicen, dicenStakes, openTiles, sideOf, tileSum } from "@dice-night/engine/dicen";
import type { Stressed } from "../../text/game-words.ts";
import { text } from "../../text/index.ts";
import type { Players } from "../kit/game-ui.ts";
import { asCalledHere, briefly } from "../kit/sides.ts";
import { leadersOf, rankingOf } from "./ranking.ts";
import { namedSide, scoreIn } from "./story.ts";

export function stakesOf(position: DicenPosition, seat: Seat, players: Players, playMs: number): Stressed | undefined {
  const stakes = dicenStakes(position, seat);
  const setup = dicen.setup(position.rules);
  const side = (other: Seat) => briefly(namedSide(position, other, players));

  const words = text.dicen.stakes;
  if (!stakes) return undefined;
  switch (stakes.kind) {
    case "leads":
      return text.stakes.leads(scoreIn(position, stakes.by));
    case "behind":
      return text.stakes.behind(scoreIn(position, stakes.by), side(stakes.leader));
    case "level":
      return leadersOf(position).length > 0 || position.sides.length === 2
        ? text.stakes.level(side(stakes.with))
        : undefined;
    case "getTo":
      return setup.teams.length > 0
        ? words.getTeamTo(tileSum(openTiles(position, seat)), stakes.left, stakes.wins)
        : words.getTo(stakes.left, stakes.wins);
    case "needsDicen":
      return words.needsDicen(stakes.wins);
    case "canShut":
      return words.canShut(stakes.total);
    case "clearIn":
      if (isTimed(setup) && playMs - (sideOf(position, seat).firstRollAt ?? playMs) > stakes.result) return undefined;
      // Rounded down, so that what is shown is enough.
      return setup.unit === "throws"
        ? words.clearInThrows(stakes.result, stakes.wins)
        : words.clearInTime(text.format.seconds(stakes.result - (stakes.result % 100)), stakes.wins);
  }
}

/** Who is ahead as things stand. In a race there is a margin only between sides that have cleared. */
export function leadOf(position: DicenPosition, players: Players): string | undefined {
  const [first, second] = rankingOf(position);
  if (!first || !second) return undefined;
  if (first.place === second.place) return text.stakes.nobodyLeads;
  const by = first.total === undefined || second.total === undefined ? undefined : second.total - first.total;
  const leader = briefly(asCalledHere(namedSide(position, first.seat, players)));
  return text.stakes.leader(leader, by === undefined ? undefined : scoreIn(position, by));
}
