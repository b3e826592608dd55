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
