import { itemAt, range, type Seat } from "@dice-night/engine";
import {
  bustChance,
  combinations,
  combinationsKept,
  handSize,
  isOnBoard,
  leastStay,
  type Offer,
  type TenThousandEvent,
  type TenThousandIntent,
  type TenThousandPosition,
  type TenThousandRules,
} from "@dice-night/engine/ten-thousand";
import { eventOf } from "../../show/scene.ts";
import { text } from "../../text/index.ts";
import type { Cue, Names, ScoreTable } from "../game-ui.ts";
import type { TenThousandScene, TenThousandStep } from "./types.ts";

const risks = new WeakMap<TenThousandRules, number[]>();

/** The engine counts through every roll, so its answers are kept. */
export function riskOf(rules: TenThousandRules, count: number): number {
  const known = risks.get(rules) ?? range(handSize(rules)).map((index) => bustChance(rules, index + 1));
  risks.set(rules, known);
  return itemAt(known, count - 1);
}

export const termsOf = (rules: TenThousandRules, offer: Offer): string =>
  text.tenThousand.offer(offer, 1 - riskOf(rules, offer.diceLeft));

function sentence(event: TenThousandEvent, { before, position }: TenThousandStep, names: Names): string | undefined {
  const { rules } = position;
  if (event.type === "gameOver") return undefined;
  if (event.type === "tied")
    return text.tenThousand.tied(text.format.list(event.seats.map((seat) => itemAt(names, seat))));
  const name = itemAt(names, event.seat);
  switch (event.type) {
    case "rolledOff":
      return text.tenThousand.rolledOff(name, event.face);
    case "inherited":
      return text.tenThousand.inherited(name, event.offer);
    case "kept":
      return text.tenThousand.kept(name, combinationsKept(rules, event.faces));
    case "rolled":
      return text.tenThousand.rolled(name, event.dice);
    case "hotDice":
      return text.tenThousand.hotDice(handSize(rules));
    case "bust":
      return text.tenThousand.bust(name, event.lost);
    case "stayed": {
      const earlier = before.stage.kind === "rolled" ? before.stage.points : 0;
      return text.tenThousand.stayed(
        name,
        event.points,
        text.tenThousand.breakdown(earlier, combinationsKept(rules, event.faces)),
      );
    }
    case "offered":
      return text.tenThousand.offered(name, termsOf(rules, event.offer));
    case "lastTurns":
      return text.tenThousand.reached(name, itemAt(position.scores, event.seat));
    default:
      return text.tenThousand[event.type](name);
  }
}

export const narrate = (step: TenThousandStep, names: Names): string[] =>
  step.events.flatMap((event) => sentence(event, step, names) ?? []);

export function cue(step: TenThousandStep, names: Names): Cue {
  const { seat } = step.move;
  const name = itemAt(names, seat);
  const total = itemAt(step.position.scores, seat);
  const { moments } = text.tenThousand;
  if (eventOf(step, "fiveOnes")) return { sound: "fanfare", moment: moments.fiveOnes(name) };
  if (eventOf(step, "lastTurns")) return { sound: "alarm", moment: moments.lastTurns(name, total) };
  if (eventOf(step, "hotDice")) return { sound: "luck", moment: moments.hotDice(handSize(step.position.rules)) };
  if (eventOf(step, "bust")) return { sound: "loss" };
  if (eventOf(step, "stayed")) return { sound: "bank" };
  return {};
}

export function describe(intent: TenThousandIntent): string {
  return intent.type === "keep" ? text.tenThousand.keep(intent.faces) : text.tenThousand[intent.type];
}

export function progress({ position }: TenThousandScene): string {
  if (position.stage.kind === "rollOff") return text.tenThousand.rollOff;
  return position.closer === null ? text.tenThousand.firstTo(position.rules.target) : text.tenThousand.lastTurns;
}

export const openingNote = (position: TenThousandPosition, seat: Seat): string | undefined =>
  position.rules.opening > 0 && !isOnBoard(position, seat)
    ? text.tenThousand.needs(leastStay(position.rules, false))
    : undefined;

export function readSeat(position: TenThousandPosition, seat: Seat): string[] {
  const { stage, rules } = position;
  const turn = seat === position.seat && [
    stage.kind === "rolled" &&
      `${text.common.dice(stage.dice)}. ${text.tenThousand.rollWorth(stage.points, combinations(rules, stage.dice), false)}`,
    stage.kind === "turnStart" && stage.offer && termsOf(rules, stage.offer),
  ];
  return [openingNote(position, seat), ...(turn || [])].filter((line) => typeof line === "string");
}

export function scoreTable({ position, steps }: TenThousandScene): ScoreTable {
  const rows: string[][] = [];
  const turns = position.scores.map(() => 0);
  for (const step of steps) {
    const banked = eventOf(step, "stayed") ?? eventOf(step, "fiveOnes");
    if (!banked && !eventOf(step, "bust")) continue;
    const { seat } = step.move;
    const turn = itemAt(turns, seat);
    turns[seat] = turn + 1;
    rows[turn] ??= turns.map(() => "");
    itemAt(rows, turn)[seat] = banked ? text.format.number(banked.points) : text.tenThousand.lostTurn;
  }
  return { rowHeading: text.tenThousand.turn, rows };
}
