import { clockwiseFrom, type Dice, isOver, MAX_SEATS, range, type Seat } from "@dice-night/engine";
import {
  diceAfterKeeping,
  distinctRolls,
  handSize,
  mayInherit,
  mayStay,
  stayOn,
  type TenThousandPosition,
  type TenThousandRules,
  winsAtOnce,
} from "@dice-night/engine/ten-thousand";
import { intAt } from "../cells.ts";
import { Draws } from "../draws.ts";
import type { Forecaster } from "../solver.ts";
import { CASUAL, favouriteKeep, pointsToInherit, pointsToStay } from "./habits.ts";

/** All that the casual bot can make of a roll. */
interface Prospect {
  readonly winsAtOnce: boolean;
  /** What a stay adds, which is nothing after a bust, and the dice that it leaves. */
  readonly points: number;
  readonly diceLeft: number;
  /** The turn's points that would content it. */
  readonly staysAt: number;
  /** What rolling on adds, and with how many dice. */
  readonly keptPoints: number;
  readonly diceInHand: number;
}

/** More than a game has. */
const TURNS_TO_A_PLAY_OUT = 4096;

function prospectOf(rules: TenThousandRules, dice: Dice): Prospect {
  const { points, diceLeft } = stayOn(rules, { points: 0, dice });
  const kept = points > 0 ? favouriteKeep(CASUAL, rules, dice) : { points, faces: [] };
  const diceInHand = diceAfterKeeping(dice.length, kept.faces.length, handSize(rules));
  const staysAt = pointsToStay(CASUAL, rules, diceLeft);
  return { winsAtOnce: winsAtOnce(rules, dice), points, diceLeft, staysAt, keptPoints: kept.points, diceInHand };
}

/** One for each way in which so many dice can fall. */
const prospectsOf = (rules: TenThousandRules, count: number): Prospect[] =>
  distinctRolls(count).flatMap(({ dice, ways }) => new Array<Prospect>(ways).fill(prospectOf(rules, dice)));

function beaten(position: TenThousandPosition): boolean[] {
  const { scores, winners, seat, leader, closer } = position;
  if (isOver(position)) return scores.map((_score, each) => !winners.includes(each));
  const order = clockwiseFrom(seat, scores.length);
  const stillToPlay = closer === null ? order : order.slice(0, order.indexOf(closer));
  return scores.map((_score, each) => each !== leader && !stillToPlay.includes(each));
}

export function tenThousandForecaster(rules: TenThousandRules, playOuts: number): Forecaster<TenThousandPosition> {
  const hand = handSize(rules);
  const prospects = range(hand).map((fewer) => prospectsOf(rules, fewer + 1));
  const inheritsAt = Int32Array.from(range(hand - 1), (fewer) => pointsToInherit(CASUAL, fewer + 1));
  const scores = new Int32Array(MAX_SEATS);
  const draws = new Draws();

  /** Unchecked, as in `cells.ts`. */
  function roll(count: number): Prospect {
    const all = prospects[count - 1] as Prospect[];
    return all[draws.below(all.length)] as Prospect;
  }

  /** `waiting` is the roll on the table, if there is one. */
  function winnerOf(position: TenThousandPosition, waiting: Prospect | undefined, playOut: number): Seat {
    const { stage } = position;
    scores.set(position.scores);
    let { seat, leader, closer } = position;
    let offerPoints = stage.kind === "turnStart" ? (stage.offer?.points ?? 0) : 0;
    let offerDice = stage.kind === "turnStart" ? (stage.offer?.diceLeft ?? 0) : 0;
    for (let turn = 0; ; turn++) {
      // Later turns keep their dice however this one goes, so that a chance moves with the roll and not with the draws.
      draws.restart(playOut * TURNS_TO_A_PLAY_OUT + turn);
      const total = intAt(scores, seat);
      const lead = leader === null ? 0 : intAt(scores, leader);
      const takesOffer =
        offerDice > 0 && offerPoints >= intAt(inheritsAt, offerDice - 1) && mayInherit(rules, total > 0);
      const goesOn = turn === 0 && stage.kind === "rolled";
      let atStake = goesOn ? stage.points : takesOffer ? offerPoints : 0;
      let rolled = (goesOn && waiting) || roll(takesOffer ? offerDice : hand);
      offerDice = 0;
      while (rolled.points > 0) {
        if (rolled.winsAtOnce) return seat;
        const points = atStake + rolled.points;
        const reaches = total + points >= rules.target;
        const hasEnough = closer === null ? reaches || points >= rolled.staysAt : total + points > lead;
        if (hasEnough && mayStay(rules, total > 0, points, rolled.diceLeft)) {
          scores[seat] = total + points;
          if (total + points > lead) leader = seat;
          if (reaches) closer ??= seat;
          offerPoints = points;
          offerDice = rolled.diceLeft;
          break;
        }
        atStake += rolled.keptPoints;
        rolled = roll(rolled.diceInHand);
      }
      seat = (seat + 1) % position.scores.length;
      if (seat === closer) return leader ?? seat;
    }
  }

  function winShares(position: TenThousandPosition): number[] {
    const { stage, scores } = position;
    if (stage.kind === "rollOff") return scores.map(() => 1 / scores.length);
    const waiting = stage.kind === "rolled" ? prospectOf(rules, stage.dice) : undefined;
    const winners = range(playOuts).map((playOut) => winnerOf(position, waiting, playOut));
    return scores.map((_score, seat) => winners.filter((winner) => winner === seat).length / playOuts);
  }

  return { winShares, beaten };
}
