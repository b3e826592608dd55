import { gameById, seatsIn } from "@dice-night/engine";
import type { Advice } from "@dice-night/protocol";
import { tableSetup } from "../data/seating.ts";
import type { Situation } from "../situation.ts";

/** Has the solver work on the game in play, or else on the one that would begin now, where an expert or the coach needs it. */
export function prepareAdvisor({ data, settings, seats, running, services: { advisor } }: Situation) {
  if (!settings.coach && !seats.some((player) => player?.bot === "expert")) return void advisor.release();
  const seatCount = Math.max(tableSetup(data).minSeats, seats.filter(Boolean).length);
  const game = gameById(data.game);
  return advisor.prepare(game, game.readRules(data.rules), seatCount, running !== null);
}

/** The coach's word for every person who is to move, as far as it is ready. */
export function currentAdvice({ settings, seats, running: match, services }: Situation, dueFrom: number): Advice[] {
  if (!match || !settings.coach) return [];
  return seatsIn(match.position.toMove).flatMap((seat) => {
    const isWanted = !seats[seat]?.bot && match.tally(seat).dueSince >= dueFrom;
    const advice = isWanted && services.advisor.advice(match.game, match.position, seat);
    return advice ? [{ gameId: match.stored.id, seat, n: match.tally(seat).moves, ...advice }] : [];
  });
}
