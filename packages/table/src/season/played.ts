import { itemAt, range, type Seat, sum } from "@dice-night/engine";
import type { Named } from "@dice-night/protocol";
import type { PlayerId } from "../data/identity.ts";
import { type ReckonedResult, victorsOf } from "./result.ts";

/** A result, with its people as they are known today. */
export interface Played extends ReckonedResult {
  /** Someone who had two seats before a merge has the better one. */
  readonly seats: ReadonlyMap<PlayerId, Seat>;
  /** The seats of the sides with the most luck and the least. None where no side differs from the rest. */
  readonly luckiest: readonly Seat[];
  readonly unluckiest: readonly Seat[];
}

function luckOfSides({ reckoning, teams }: ReckonedResult): number[] {
  const luck = [...(reckoning?.luck ?? [])];
  for (const team of luck.length > 0 ? teams : []) {
    const shared = sum(team.map((seat) => itemAt(luck, seat)));
    for (const seat of team) luck[seat] = shared;
  }
  return luck;
}

/** It adds to `result`, since copying thousands would cost more than all the counting. */
export function playedOf(result: ReckonedResult, shown: ReadonlyMap<PlayerId, Named>): Played {
  const seats = new Map<PlayerId, Seat>();
  result.lineup.forEach((id, seat) => {
    const player = id === null ? undefined : shown.get(id)?.player;
    if (player && (!seats.has(player) || result.winners.includes(seat))) seats.set(player, seat);
  });
  const luck = luckOfSides(result);
  const [most, least] = [Math.max(...luck), Math.min(...luck)];
  const seatsAt = (extreme: number) =>
    most === least ? [] : range(luck.length).filter((seat) => luck[seat] === extreme);
  return Object.assign(result, {
    seats,
    winners: victorsOf(result),
    luckiest: seatsAt(most),
    unluckiest: seatsAt(least),
  });
}
