import { itemAt, type Position, type Replay, sideSeats, sum } from "@dice-night/engine";
import { chancesUnder, PLAY_OUTS } from "./chances.ts";
import { highest } from "./choices.ts";

/** The roll that raised the winners' chance most. */
export interface TurningRoll {
  /** Its place among the game's moves. */
  readonly move: number;
  /** The winners' chance to win, as watchers saw it before the roll and after. */
  readonly from: number;
  readonly to: number;
}

/** A rough look at every roll leaves this many for a close one. */
const SHORTLIST = 10;
const ROUGH_PLAY_OUTS = PLAY_OUTS / 10;

const swingOf = ({ from, to }: TurningRoll): number => to - from;

/** Of a finished game without a clock, which somebody lost. */
export function turningRoll({ game, steps, position: { rules, scores, winners } }: Replay): TurningRoll {
  const hasWon = sideSeats(game.setup(rules), scores.length).map((seat) => winners.includes(seat));

  function weigh(moves: readonly number[], playOuts: number): TurningRoll[] {
    const chancesAt = chancesUnder(game.id, rules, playOuts);
    const winnersAt = (position: Position) => 1 - sum(chancesAt(position).filter((_chance, side) => !hasWon[side]));
    const weighed: TurningRoll[] = [];
    for (const move of moves) {
      const { before, position } = itemAt(steps, move);
      const last = weighed.at(-1);
      weighed.push({ move, from: last?.move === move - 1 ? last.to : winnersAt(before), to: winnersAt(position) });
    }
    return weighed;
  }

  const rolls = steps.flatMap(({ move }, index) => (move.dice ? index : []));
  const shortlist = weigh(rolls, ROUGH_PLAY_OUTS)
    .sort((a, b) => swingOf(b) - swingOf(a))
    .slice(0, SHORTLIST)
    .map(({ move }) => move);
  return highest(weigh(shortlist, PLAY_OUTS), swingOf);
}
