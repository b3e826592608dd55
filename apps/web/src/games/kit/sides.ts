import { type GameRecord, itemAt, type Seat, type Setup } from "@dice-night/engine";
import { characters, readMascot } from "@dice-night/protocol";
import type { Who } from "../../text/game-words.ts";
import { text } from "../../text/index.ts";
import type { Players } from "./game-ui.ts";

/** A record's players. The reader is "you" where they held just one seat. */
export const playersOf = ({ players, mascots, bots }: GameRecord, ownSeats: readonly Seat[] = []): Players =>
  players.map((name, seat) => ({
    seat,
    name,
    mascot: readMascot(mascots?.[seat], seat),
    mine: ownSeats.length === 1 && ownSeats.includes(seat),
    presence: bots?.[seat] ? "bot" : undefined,
  }));

/** A longer name is cut short in the box's sentences, which would otherwise push the dice aside. */
const LONGEST_BRIEF_NAME = 12;

export function briefly<Named extends Who>(who: Named): Named {
  const letters = who.name.length > LONGEST_BRIEF_NAME ? characters(who.name) : [];
  if (letters.length <= LONGEST_BRIEF_NAME) return who;
  return {
    ...who,
    name: `${letters
      .slice(0, LONGEST_BRIEF_NAME - 2)
      .join("")
      .trimEnd()}…`,
  };
}

/** Whoever shares a score: a team, or one player. */
export interface NamedSide extends Who {
  readonly members: Players;
  /** The seat by which the side's score is looked up. */
  readonly seat: Seat;
  readonly team?: number;
}

/** The reader's own team goes by that on their screen. */
export const asCalledHere = (side: NamedSide): NamedSide =>
  side.team !== undefined && side.members.some(({ mine }) => mine) ? { ...side, name: text.play.yourTeam } : side;

export const namedSides = ({ teams }: Setup, players: Players): NamedSide[] =>
  teams.length > 0
    ? teams.map((seats, team) => ({
        name: text.common.team(team),
        members: seats.map((seat) => itemAt(players, seat)),
        seat: itemAt(seats, 0),
        team,
      }))
    : players.map((player) => ({ name: player.name, mine: player.mine, members: [player], seat: player.seat }));
