/** Milliseconds of play. It stands still in a pause, with no player connected, and while the server or its store is down. */
export class PlayClock {
  private banked: number;
  private runningSince: number | null = null;

  constructor(startMs: number) {
    this.banked = startMs;
  }

  get running(): boolean {
    return this.runningSince !== null;
  }

  now(): number {
    return Math.floor(this.exact());
  }

  run(running: boolean): void {
    if (running === this.running) return;
    this.banked = this.exact();
    this.runningSince = running ? performance.now() : null;
  }

  rewindTo(ms: number): void {
    this.banked -= Math.max(0, this.exact() - ms);
  }

  private exact(): number {
    return this.banked + (this.runningSince === null ? 0 : performance.now() - this.runningSince);
  }
}
