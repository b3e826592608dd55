import { type Game, parseJson, Refusal, type Rules } from "@dice-night/engine";

/** Reads options that came as JSON text, in an address or on the command line. None means the defaults. */
export function readRulesText(game: Game, text: unknown): Rules {
  if (text === undefined) return game.readRules();
  if (typeof text !== "string") throw new Refusal("badRules", `"rules" must be given once, as JSON.`);
  try {
    return game.readRules(parseJson(text, `"rules"`));
  } catch (error) {
    throw error instanceof Refusal ? new Refusal("badRules", error.message) : error;
  }
}
