/** Milliseconds of play, as the server last told them, running on in between. */
export class PlayClock {
  #playMs = 0;
  #toldAt = 0;
  #running = false;

  readonly now = (): number => this.#playMs + (this.#running ? performance.now() - this.#toldAt : 0);

  set(playMs: number, running = this.#running): void {
    this.#playMs = playMs;
    this.#toldAt = performance.now();
    this.#running = running;
  }
}
