import { type Game, gameById, type Rules } from "@dice-night/engine";

export interface KnownRules {
  readonly game: Game;
  readonly rules: Rules;
}

/** Reads rules that were stored or sent. A later release adds games and options, which are undefined here. */
export function knownRules(id: string, chosen: unknown): KnownRules | undefined {
  try {
    const game = gameById(id);
    return { game, rules: game.readRules(chosen) };
  } catch {
    return undefined;
  }
}
