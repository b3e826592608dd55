import type { Dice } from "../dice.ts";
import { itemAt, range } from "../lists.ts";
import { type Seat, seatBit } from "../seats.ts";
import type { TenThousandEvent } from "./events.ts";
import type { TenThousandIntent } from "./intents.ts";
import type { TenThousandPosition } from "./position.ts";
import type { TenThousandRules } from "./rules.ts";
import { pointsKept, type Stay, scoringDice, stayOn, winsAtOnce } from "./scoring.ts";
import { bankTurn, type Events, endTurn, handTo, type TenThousandEffect, winAtOnce } from "./turn-end.ts";

export const startTenThousand = (rules: TenThousandRules, seatCount: number): TenThousandPosition => ({
  rules,
  toMove: seatBit(0),
  scores: new Array(seatCount).fill(0),
  winners: [],
  boards: [],
  seat: 0,
  stage: { kind: "rollOff", contenders: range(seatCount), faces: [] },
  leader: null,
  closer: null,
});

function rollOff(position: TenThousandPosition, contenders: readonly Seat[], faces: Dice): TenThousandEffect {
  const rolled: TenThousandEvent = { type: "rolledOff", seat: position.seat, face: itemAt(faces, faces.length - 1) };
  const next = contenders[faces.length];
  if (next !== undefined) return handTo(position, next, { kind: "rollOff", contenders, faces }, [rolled]);

  const seats = contenders.filter((_seat, index) => faces[index] === Math.max(...faces));
  const seat = itemAt(seats, 0);
  return seats.length > 1
    ? handTo(position, seat, { kind: "rollOff", contenders: seats, faces: [] }, [rolled, { type: "tied", seats }])
    : handTo(position, seat, { kind: "turnStart", offer: null }, [rolled, { type: "starts", seat }]);
}

function roll(position: TenThousandPosition, points: number, dice: Dice, before: Events): TenThousandEffect {
  const { seat, rules } = position;
  const events: Events = [...before, { type: "rolled", seat, dice }];
  const scoring = scoringDice(rules, dice);
  if (scoring.points === 0) return endTurn(position, null, [...events, { type: "bust", seat, dice, lost: points }]);
  if (winsAtOnce(rules, dice)) return winAtOnce(position, points + scoring.points, events);
  const allScore = scoring.faces.length === dice.length;
  return handTo(
    position,
    seat,
    { kind: "rolled", points, dice },
    allScore ? [...events, { type: "hotDice", seat }] : events,
  );
}

const stay = (position: TenThousandPosition, { faces, points, diceLeft }: Stay): TenThousandEffect =>
  bankTurn(position, points, diceLeft, [{ type: "stayed", seat: position.seat, faces, points }]);

export function applyTenThousand(
  position: TenThousandPosition,
  intent: TenThousandIntent,
  dice: Dice,
): TenThousandEffect {
  const { stage, seat } = position;
  if (stage.kind === "rollOff") return rollOff(position, stage.contenders, [...stage.faces, ...dice]);
  if (stage.kind !== "rolled") {
    const offer = intent.type === "inherit" && stage.kind === "turnStart" ? stage.offer : null;
    return offer
      ? roll(position, offer.points, dice, [{ type: "inherited", seat, offer }])
      : roll(position, 0, dice, []);
  }
  if (intent.type !== "keep") return stay(position, stayOn(position.rules, stage));
  const kept = { faces: intent.faces, points: pointsKept(position.rules, intent.faces) };
  return roll(position, stage.points + kept.points, dice, [{ type: "kept", seat, ...kept }]);
}
