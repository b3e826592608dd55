import { type Seat, type Step, teamOf } from "@dice-night/engine";
import type { Match, Play } from "../game/match.ts";
import type { Chance } from "../ports.ts";

/** Moves that have been checked and rolled, and share one write. Thirty players would else wait for thirty. */
export class Batch<Errand> {
  private steps: Step[] = [];
  private errands: Errand[] = [];

  get isEmpty(): boolean {
    return this.steps.length === 0;
  }

  /** A seat's move depends on its side's last and on the round, and on nothing else that waits here. */
  hasRoomFor(match: Match | null, seat: Seat): boolean {
    const last = this.steps.at(-1);
    if (!match || !last) return true;
    const endsRound = match.game.round?.(last.position) !== match.game.round?.(match.position);
    if (endsRound || match.endsWith(last, this.steps.length - 1)) return false;
    const side = teamOf(match.setup, seat);
    return !this.steps.some(({ move }) => side.includes(move.seat));
  }

  add(match: Match, play: Play, chance: Chance, errand: Errand): void {
    this.steps.push(match.attempt(play, chance, this.steps));
    this.errands.push(errand);
  }

  take(): { steps: Step[]; errands: Errand[] } {
    const { steps, errands } = this;
    this.steps = [];
    this.errands = [];
    return { steps, errands };
  }
}
