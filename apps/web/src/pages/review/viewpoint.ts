import type { Seat } from "@dice-night/engine";
import type { Players } from "../../games/kit/game-ui.ts";

/** Whose game a review opens on. Of several people, it is one who lost that asks whether it was luck. */
export function firstViewpoint(players: Players, ownSeats: readonly Seat[], winners: readonly Seat[]): Seat {
  const people = players.flatMap(({ seat, presence }) => (presence === "bot" ? [] : seat));
  const readers = ownSeats.length > 0 ? ownSeats : people;
  return readers.find((seat) => !winners.includes(seat)) ?? readers[0] ?? 0;
}
