import { type Share, turns } from "../../limits/turns.ts";
import type { Line } from "./line.ts";

/** A write costs the same for one message as for a hundred, so a crowd gets what has gathered in this time. */
const GATHER_MS = 50;

/** Up to this many connections are no crowd. */
const CROWD = 16;

const WRITES_PER_TURN = 32;

/** Lines with something to write, which are written to a few in each turn. */
class Writer {
  private readonly share: Share;
  private readonly restMs: number;
  private due: Line[] = [];
  private next: Line[] = [];
  private isGoing = false;

  constructor(share: Share, restMs: number) {
    this.share = share;
    this.restMs = restMs;
  }

  add(line: Line): void {
    this.next.push(line);
    if (!this.isGoing) this.begin();
  }

  private readonly begin = (): void => {
    this.isGoing = this.next.length > 0;
    if (this.isGoing) turns.carryOn(this.share, this.write);
  };

  private readonly write = (): void => {
    if (this.due.length === 0) [this.due, this.next] = [this.next, this.due];
    for (const line of this.due.splice(0, WRITES_PER_TURN)) line.flush();
    if (this.due.length > 0) turns.carryOn(this.share, this.write);
    else if (this.restMs > 0) setTimeout(this.begin, this.restMs);
    else this.begin();
  };
}

/** Writes what a table sends in the table's own turns: to its players at once, and to a crowd at intervals. */
export class Dispatch {
  /** Many players are a crowd too. */
  seats = 0;
  private readonly prompt: Writer;
  private readonly gathered: Writer;
  private readonly lines: { readonly size: number };

  constructor(share: Share, lines: { readonly size: number }) {
    this.prompt = new Writer(share, 0);
    this.gathered = new Writer(share, GATHER_MS);
    this.lines = lines;
  }

  /** Takes a `wireFrame`. */
  send(line: Line, frame: Buffer): void {
    if (line.hold(frame)) (this.isPrompt(line) ? this.prompt : this.gathered).add(line);
  }

  /** Has a player's own answer written at once, however many play. */
  answer(line: Line): void {
    if (line.isPlayer && line.confirmed && !this.isPrompt(line)) this.prompt.add(line);
  }

  private isPrompt(line: Line): boolean {
    return this.lines.size <= CROWD || (line.isPlayer && this.seats <= CROWD);
  }
}
