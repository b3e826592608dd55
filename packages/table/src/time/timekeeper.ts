import type { Ledger } from "../journal/ledger.ts";
import type { Services } from "../ports.ts";
import type { Situation } from "../situation.ts";

/** A crash gives a racer back this much at most, or a twentieth of the time since the last move. */
const SAVE_EVERY_MS = 1000;
const IDLE_SHARE = 1 / 20;

const isAttended = ({ seats, attendance }: Situation): boolean =>
  seats.some((player) => player && !player.left && attendance.isPresent(player.device));

/**
 * Decides when the time of play runs. It stands still in a pause, while the server or its store is down, and while no
 * player is connected; but not for the last reason where it is someone's score.
 */
export class Timekeeper {
  private readonly ledger: Ledger;
  private readonly services: Services;
  private regroupUntil = 0;

  /** Charges a race with the time that passed while its table was not in memory. */
  constructor(ledger: Ledger, services: Services) {
    this.ledger = ledger;
    this.services = services;
    const { running: match, savedClock: saved, data } = ledger;
    const { time, timing } = services;
    if (!match) return;
    let regroupMs = timing.regroupMs;
    if (saved && match.isPersonRacing && !data.paused) {
      const missed = Math.max(0, time.uptime() - saved.uptimeMs);
      const forgiven = saved.attended ? timing.regroupMs : 0;
      match.clock.advance(Math.max(0, missed - forgiven));
      regroupMs = forgiven - missed;
    }
    if (saved) for (const seat of data.seats.keys()) match.restartWait(seat);
    if (!ledger.settings.slow) this.regroupUntil = time.now() + regroupMs;
  }

  endRegrouping(): void {
    this.regroupUntil = 0;
  }

  /** Starts or stops the clock to fit the situation, and says how soon that must be looked at again. */
  adjust(situation: Situation): number {
    const { match, running, data, needsRestating } = this.ledger;
    const regroupMs = this.regroupMs(situation);
    const mayRun = running !== null && regroupMs === 0 && !data.paused && !needsRestating;
    if (match) match.isAttended = isAttended(situation);
    match?.clock.run(mayRun && (match.isAttended || match.isPersonRacing));
    return Math.min(regroupMs || Infinity, this.savesInMs);
  }

  /** How long until the clock of a race has to be stored again. */
  get savesInMs(): number {
    const { running: match, savedClock: saved } = this.ledger;
    if (!match?.isPersonRacing || !match.clock.running) return Infinity;
    if (saved?.attended !== match.isAttended) return 0;
    const idleMs = saved.playMs - (match.lastMove?.at ?? 0);
    return saved.playMs + Math.max(SAVE_EVERY_MS, idleMs * IDLE_SHARE) - match.clock.now();
  }

  private regroupMs({ seats, attendance }: Situation): number {
    if (this.regroupUntil === 0) return 0;
    const remaining = this.regroupUntil - this.services.time.now();
    const missing = seats.some((player) => player?.device && !player.standIn && !attendance.isPresent(player.device));
    if (remaining > 0 && missing) return remaining;
    this.endRegrouping();
    return 0;
  }
}
