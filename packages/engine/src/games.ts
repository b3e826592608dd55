import { dicen } from "./dicen/index.ts";
import type { Game } from "./game.ts";
import { refusal } from "./refusal.ts";
import { quote } from "./shape.ts";
import { tenThousand } from "./ten-thousand/index.ts";

export const GAMES: readonly Game[] = [dicen, tenThousand];

export function gameById(id: unknown): Game {
  const game = GAMES.find((candidate) => candidate.id === id);
  if (game) return game;
  const known = GAMES.map((each) => each.id).join(", ");
  const flaw = { field: "game", found: id, expected: "never" };
  throw refusal("unknownGame", `Unknown game ${quote(id)}. The games are ${known}.`, flaw);
}
