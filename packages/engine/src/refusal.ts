/** Why something had no effect: a stable `reason` for programs and a sentence for people. */
export class Refusal<Reason extends string = string> extends Error {
  readonly reason: Reason;

  constructor(reason: Reason, message: string) {
    super(message);
    this.name = "Refusal";
    this.reason = reason;
  }
}

export type RuleReason =
  "unknownGame" | "badRules" | "badPlayerCount" | "badMove" | "gameOver" | "notYourTurn" | "illegalMove" | "badRecord";

export const refusal = (reason: RuleReason, message: string) => new Refusal(reason, message);

/** What is wrong with a record, for whoever words it. A `move` counts from 1, and players go by their names. */
export type RecordFault =
  | { readonly cause: "notText" | "notARecord" | "cutOff" | "damaged" | "newerFormat" }
  | { readonly cause: "tooLarge"; readonly megabytes: number }
  | { readonly cause: "damagedMove" | "afterTheEnd"; readonly move: number }
  | { readonly cause: "outOfTurn" | "illegalMove"; readonly move: number; readonly player: string };

export class RecordRefusal extends Refusal {
  readonly params: RecordFault;

  constructor(reason: string, message: string, params: RecordFault) {
    super(reason, message);
    this.params = params;
  }
}
