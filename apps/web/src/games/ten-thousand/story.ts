import { itemAt, legalIntents, range, type Seat } from "@dice-night/engine";
import {
  bustChance,
  combinations,
  combinationsKept,
  handSize,
  isOnBoard,
  leastStay,
  type TenThousandEvent,
  type TenThousandIntent,
  type TenThousandPosition,
  type TenThousandRules,
  tenThousand,
  tenThousandStakes,
} from "@dice-night/engine/ten-thousand";
import { eventOf } from "../../show/scene.ts";
import type { Stressed, Who } from "../../text/game-words.ts";
import { text } from "../../text/index.ts";
import type { Cue, Players, Poll, ScoreTable } from "../kit/game-ui.ts";
import { briefly } from "../kit/sides.ts";
import type { TenThousandScene, TenThousandStep } from "./types.ts";

const risks = new WeakMap<TenThousandRules, number[]>();

/** The engine counts through every roll, so its answers are kept. */
export function chanceToScore(rules: TenThousandRules, count: number): number {
  const known = risks.get(rules) ?? range(handSize(rules)).map((index) => bustChance(rules, index + 1));
  risks.set(rules, known);
  return 1 - itemAt(known, count - 1);
}

function sentence(
  event: TenThousandEvent,
  { before, position }: TenThousandStep,
  players: Players,
  isBrief: boolean,
): string | undefined {
  const { rules } = position;
  if (event.type === "gameOver") return undefined;
  if (event.type === "tied") return text.tenThousand.tied(event.seats.map((seat) => itemAt(players, seat)));
  const who = itemAt(players, event.seat);
  switch (event.type) {
    case "rolledOff":
      return text.tenThousand.rolledOff(who, event.face);
    case "inherited":
      return text.tenThousand.inherited(who, event.offer);
    case "kept":
      return text.tenThousand.kept(who, combinationsKept(rules, event.faces));
    case "rolled":
      return text.tenThousand.rolled(who, event.dice);
    case "hotDice":
      return text.tenThousand.hotDice(handSize(rules));
    case "bust":
      return text.tenThousand.bust(who, event.lost);
    case "stayed": {
      if (isBrief) return text.tenThousand.stayedBriefly(who, event.points);
      const earlier = before.stage.kind === "rolled" ? before.stage.points : 0;
      return text.tenThousand.stayed(who, event.points, earlier, combinationsKept(rules, event.faces));
    }
    case "offered":
      return text.tenThousand.offered(who, event.offer, chanceToScore(rules, event.offer.diceLeft));
    case "lastTurns":
      return text.tenThousand.reached(who, itemAt(position.scores, event.seat));
    default:
      return text.tenThousand[event.type](who);
  }
}

/** `isBrief` where the dice are in view. */
export const narrate = (step: TenThousandStep, players: Players, isBrief = false): string[] =>
  step.events.flatMap((event) => sentence(event, step, players, isBrief) ?? []);

export function cue(step: TenThousandStep, players: Players): Cue {
  const { seat } = step.move;
  const who = itemAt(players, seat);
  const total = itemAt(step.position.scores, seat);
  const { moments } = text.tenThousand;
  if (eventOf(step, "fiveOnes")) return { sound: "fanfare", moment: moments.fiveOnes(who) };
  if (eventOf(step, "lastTurns")) return { sound: "alarm", moment: moments.lastTurns(who, total) };
  if (eventOf(step, "hotDice")) return { sound: "luck", moment: moments.hotDice(handSize(step.position.rules)) };
  if (eventOf(step, "bust")) return { sound: "loss" };
  if (eventOf(step, "stayed")) return { sound: "bank" };
  return {};
}

export function describe(intent: TenThousandIntent, { stage, rules }: TenThousandPosition, isBrief = false): string {
  // Beside an offer, "Roll" would not say which dice.
  if (intent.type === "roll" && stage.kind === "turnStart" && stage.offer)
    return text.tenThousand.rollFresh(handSize(rules));
  if (intent.type !== "keep") return text.tenThousand[intent.type];
  return text.tenThousand[isBrief ? "keep" : "keepAndRoll"](intent.faces);
}

/** For the player to move. */
export function stakesOf(position: TenThousandPosition, players: Players): Stressed | undefined {
  const stakes = tenThousandStakes(position);
  const words = text.tenThousand.stakes;
  if (!stakes) return undefined;
  switch (stakes.kind) {
    case "needs":
      return words[stakes.to](stakes.more);
    case "needsToPass":
      return words.needsToPass(stakes.more, itemAt(players, stakes.leader));
    case "stayLeads":
      return words.stayLeads(stakes.by);
    case "stayBehind":
      return words.stayBehind(stakes.by, itemAt(players, stakes.leader));
    case "leads":
      return text.stakes.leads({ value: stakes.by, unit: "points" });
    case "behind": {
      const leader = itemAt(players, stakes.leader);
      return stakes.by > 0
        ? text.stakes.behind({ value: stakes.by, unit: "points" }, leader)
        : text.stakes.level(leader);
    }
    default:
      return words[stakes.kind];
  }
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
      `${text.common.dice(stage.dice)}. ${text.tenThousand.breakdown(stage.points, combinations(rules, stage.dice))}`,
    stage.kind === "turnStart" &&
      stage.offer &&
      text.tenThousand.offer(stage.offer, chanceToScore(rules, stage.offer.diceLeft)),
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
    itemAt(rows, turn)[seat] = banked ? text.format.number(banked.points) : "–";
  }
  return { rowHeading: text.tenThousand.turn, rows };
}

export function poll(position: TenThousandPosition, mover: Who): Poll | undefined {
  const types = new Set(legalIntents(tenThousand, position).map(({ type }) => type));
  if (types.size < 2) return undefined;
  return {
    question: text.votes.whatToDo(mover),
    options: [...types].map((choice) => ({ choice, label: text.tenThousand.votes[choice] })),
  };
}

export function lead({ position: { scores, leader } }: TenThousandScene, players: Players): string | undefined {
  if (leader === null) return undefined;
  const by = itemAt(scores, leader) - Math.max(...scores.filter((_, seat) => seat !== leader));
  return text.stakes.leader(briefly(itemAt(players, leader)), by > 0 ? { value: by, unit: "points" } : undefined);
}
