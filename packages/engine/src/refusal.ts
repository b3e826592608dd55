import type { Option } from "./options.ts";

/** The field that is to blame for a refusal, for whoever words it in another language. */
export interface Flaw {
  /** Its path, such as `dice.0`. */
  readonly field: string;
  /** Undefined where it is missing. */
  readonly found: unknown;
  /** As valibot writes it: `number`, `"a" | "b"`, or `never` for what is unknown. Also `whole 1 6` and `list 1 30`. */
  readonly expected?: string | Option | null;
  /** Another field, whose value rules this one out. */
  readonly beside?: string;
}

/** Why something had no effect: a stable `reason` for programs and a sentence for people. */
export class Refusal<Reason extends string = string> extends Error {
  readonly reason: Reason;
  readonly flaw: Flaw | undefined;

  constructor(reason: Reason, message: string, flaw?: Flaw) {
    super(message);
    this.name = "Refusal";
    this.reason = reason;
    this.flaw = flaw;
  }
}

export type RuleReason =
  "unknownGame" | "badRules" | "badPlayerCount" | "badMove" | "gameOver" | "notYourTurn" | "illegalMove" | "badRecord";

export const refusal = (reason: RuleReason, message: string, flaw?: Flaw) => new Refusal(reason, message, flaw);

/** What is wrong with a record, for whoever words it. A `move` counts from 1, and players go by their names. */
export type RecordFault =
  | { readonly cause: "notText" | "notARecord" | "cutOff" | "textAround" | "damaged" | "newerFormat" }
  | { readonly cause: "anExport" | "oneGame" }
  | { readonly cause: "tooLarge"; readonly megabytes: number }
  | { readonly cause: "damagedMove" | "afterTheEnd"; readonly move: number }
  | { readonly cause: "outOfTurn" | "illegalMove"; readonly move: number; readonly player: string };

export class RecordRefusal extends Refusal {
  readonly params: RecordFault;

  constructor(reason: string, message: string, params: RecordFault, flaw?: Flaw) {
    super(reason, message, flaw);
    this.params = params;
  }
}
