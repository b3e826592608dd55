import { type Seat, type Step, teamOf } from "@dice-night/engine";
import type { Change } from "../commands/change.ts";
import type { Ledger } from "./ledger.ts";

/** Whoever waits to hear what became of a change. */
export interface Asker {
  done(): void;
  failed(error: unknown): void;
}

export interface GatheredMove extends Asker {
  readonly change: Change;
  readonly step: Step;
}

/** Where all play at once, moves that wait in the queue share one write. Thirty players would else wait for thirty. */
export class Gathering {
  private readonly ledger: Ledger;
  private readonly moves: GatheredMove[] = [];

  constructor(ledger: Ledger) {
    this.ledger = ledger;
  }

  get isEmpty(): boolean {
    return this.moves.length === 0;
  }

  /** A seat's move depends on its side's last and on the round, and on nothing else that is gathered. */
  hasRoomFor(seat: Seat): boolean {
    const { running: match } = this.ledger;
    const last = this.moves.at(-1)?.step;
    if (!match || !last) return true;
    const endsRound = match.game.round?.(last.position) !== match.game.round?.(match.position);
    if (endsRound || this.ledger.isLast(match, last, this.moves.length - 1)) return false;
    const side = teamOf(match.setup, seat);
    return !this.moves.some(({ step }) => side.includes(step.move.seat));
  }

  /** Checks a move and rolls its dice. False for a change that has to be carried out alone. */
  add(change: Change, asker: Asker): boolean {
    const { running: match } = this.ledger;
    if (!change.play || change.edit || !match?.setup.atOnce) return false;
    const step = this.ledger.attempt(
      match,
      change.play,
      this.moves.map((each) => each.step),
    );
    this.moves.push({ ...asker, change, step });
    return true;
  }

  take(): GatheredMove[] {
    return this.moves.splice(0);
  }
}
