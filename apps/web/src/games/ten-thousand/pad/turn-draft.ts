import { type Dice, type Seat, sum } from "@dice-night/engine";
import { offerIn } from "@dice-night/engine/scorers/ten-thousand";
import type { Entry } from "@dice-night/engine/sheet";
import {
  diceAfterKeeping,
  handSize,
  pointsKept,
  type TenThousandPosition,
  winsAtOnce,
} from "@dice-night/engine/ten-thousand";
import type { EntryDraft } from "../../kit/pad/pad-ui.ts";

/** Typed points as their digits, or the dice set aside from one roll. */
export type Part = string | Dice;

export interface TurnDraft extends EntryDraft {
  /** How many dice were inherited. As in an offer, a whole hand means that nobody has told. */
  readonly inherits?: number | undefined;
  /** The last is the one that further taps add to, and may be empty. */
  readonly parts?: readonly Part[];
}

const isDice = (part: Part): part is Dice => typeof part !== "string";

/** What a draft comes to. Counts of dice are unknown from a typed part on, until a whole hand is set aside. */
export function turnOf(position: TenThousandPosition, { inherits, parts = [] }: TurnDraft) {
  const { rules } = position;
  const hand = handSize(rules);
  const inherited = inherits && offerIn(position)?.points;
  const own = parts.filter(({ length }) => length > 0);
  let inHand = inherited ? (inherits < hand ? inherits : undefined) : hand;
  let rolled = inHand;
  for (const part of own) {
    rolled = inHand ?? (isDice(part) && part.length === hand ? hand : undefined);
    inHand = isDice(part) && rolled ? diceAfterKeeping(rolled, part.length, hand) : undefined;
  }
  const last = own.at(-1);
  const wins = last !== undefined && isDice(last) && winsAtOnce(rules, last);
  const worths = own.map((part) => (isDice(part) ? pointsKept(rules, part) : Number(part)));
  const gained = sum(wins ? worths.slice(0, -1) : worths);
  return {
    inherited: inherited || undefined,
    own,
    wins,
    /** Without the roll that wins. */
    points: (inherited || 0) + gained,
    hasScored: gained > 0 || wins,
    /** A die that is set aside scores nothing. */
    hasDeadDice: own.some((part, at) => isDice(part) && worths[at] === 0),
    /** In the last roll, and for the next. */
    rolled,
    inHand,
  };
}

export function entryOf(position: TenThousandPosition, seat: Seat, draft: TurnDraft): Entry {
  const { points, wins, inherited, own, inHand } = turnOf(position, draft);
  return {
    seat,
    points,
    ...(wins && { wins }),
    ...(inherited && { inherited }),
    ...(inHand !== undefined && { diceLeft: inHand % handSize(position.rules) }),
    ...(own.every(isDice) && { kept: own }),
  };
}

export function typedIn({ parts = [] }: TurnDraft): string {
  const last = parts.at(-1);
  return typeof last === "string" ? last : "";
}

export function diceIn({ parts = [] }: TurnDraft): Dice {
  const last = parts.at(-1);
  return last && isDice(last) ? last : [];
}

/** Replaces the last part where it is of the same kind, and else follows it. */
export function withPart(draft: TurnDraft, part: Part): TurnDraft {
  const { parts = [] } = draft;
  const last = parts.at(-1);
  const isReplaced = last !== undefined && (last.length === 0 || isDice(last) === isDice(part));
  return { ...draft, parts: [...(isReplaced ? parts.slice(0, -1) : parts), part] };
}

export const withNextRoll = (draft: TurnDraft): TurnDraft => ({ ...draft, parts: [...(draft.parts ?? []), []] });

/** Once a roll has no die left, the next die is of the next roll. Undefined where none can follow. */
export function withDie(position: TenThousandPosition, draft: TurnDraft, face: number): TurnDraft | undefined {
  const { rolled = handSize(position.rules), hasDeadDice, wins } = turnOf(position, draft);
  const dice = diceIn(draft);
  if (wins) return undefined;
  if (dice.length < rolled) return withPart(draft, [...dice, face]);
  return hasDeadDice ? undefined : withPart(withNextRoll(draft), [face]);
}

/** Without its last tap. */
export function erased(draft: TurnDraft): TurnDraft {
  const { parts = [] } = draft;
  const last = parts.at(-1);
  if (last === undefined) return { ...draft, inherits: undefined };
  const before = parts.slice(0, -1);
  const shorter = last.slice(0, -1);
  // A roll's first die leaves that roll open, or the next die would join the roll before.
  const staysOpen = shorter.length > 0 || (last.length > 0 && isDice(last) && before.length > 0);
  return { ...draft, parts: staysOpen ? [...before, shorter] : before };
}
