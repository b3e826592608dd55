/** After this much work the event loop goes round, so that whoever else has something to do is heard. */
const SLICE_MS = 4;

/** How long one share goes on while others wait. */
const TURN_MS = 1;

const FADE_MS = 1000;

type Job = () => void;

/** Time that someone has taken of a thread lately, in milliseconds. It fades, so that old use is forgiven. */
export class Usage {
  private readonly fadeMs: number;
  private ms = 0;
  private updatedAt = 0;

  constructor(fadeMs: number) {
    this.fadeMs = fadeMs;
  }

  at(now: number): number {
    return this.ms * Math.exp((this.updatedAt - now) / this.fadeMs);
  }

  add(ms: number, now: number): void {
    this.ms = this.at(now) + ms;
    this.updatedAt = now;
  }
}

/** One table's or one address's claim on the event loop. */
export class Share {
  readonly usage = new Usage(FADE_MS);
  /** The address that a table works for at present. It pays too, so that many tables buy it no more than one. */
  sponsor: Share | undefined;
  /** What is begun is finished before more is taken in, so a backlog waits in its senders' sockets. */
  readonly underWay: Job[] = [];
  readonly intake: Job[] = [];
  isInLine = false;
  rank = 0;

  get backlog(): number {
    return this.underWay.length + this.intake.length;
  }
}

const settled = Promise.resolve();

/**
 * Shares out the event loop by measured time. One job runs at a time, together with the promises that it settles, and
 * whoever has had least of late goes first. It only orders work, and refuses none.
 */
class Turns {
  private readonly line: Share[] = [];
  private holder: Share | undefined;
  private isBusy = false;
  private jobBegan = 0;
  private turnMs = 0;
  private sliceMs = 0;

  /** For new work: a socket's bytes, a request. */
  takeIn(share: Share, job: Job): void {
    share.intake.push(job);
    this.lineUp(share);
  }

  carryOn(share: Share, job: Job): void {
    share.underWay.push(job);
    this.lineUp(share);
  }

  /** What follows this promise runs in the share's turn. There is none where that turn is now. */
  wait(share: Share): Promise<void> | undefined {
    if (this.holder === share && performance.now() - this.jobBegan < TURN_MS) return undefined;
    return new Promise((resolve) => this.carryOn(share, resolve));
  }

  private lineUp(share: Share): void {
    if (!share.isInLine) this.line.push(share);
    share.isInLine = true;
    if (!this.isBusy) this.begin(performance.now());
  }

  private begin(now: number): void {
    const share = this.line[0];
    const job = share?.underWay.shift() ?? share?.intake.shift();
    this.holder = share;
    this.isBusy = job !== undefined;
    if (!job) return;
    this.jobBegan = now;
    void settled.then(this.finishAfterPromises);
    job();
  }

  /** A tick that is asked for from a promise runs once all other promises have. */
  private readonly finishAfterPromises = () => process.nextTick(this.finish);

  private readonly finish = (): void => {
    const now = performance.now();
    const share = this.holder as Share;
    // A longer pause is the garbage collector's or the machine's as often as the job's.
    const ms = Math.min(now - this.jobBegan, SLICE_MS);
    share.usage.add(ms, now);
    share.sponsor?.usage.add(ms, now);
    this.holder = undefined;
    this.sliceMs += ms;
    this.turnMs += ms;
    share.isInLine = share.backlog > 0;
    if (!share.isInLine || this.turnMs >= TURN_MS) {
      this.turnMs = 0;
      this.line.shift();
      if (share.isInLine) this.line.push(share);
    }
    if (this.sliceMs < SLICE_MS) this.begin(now);
    else setImmediate(this.nextSlice);
  };

  private readonly nextSlice = (): void => {
    const now = performance.now();
    for (const share of this.line) share.rank = share.usage.at(now) + (share.sponsor ?? share).usage.at(now);
    this.line.sort((a, b) => a.rank - b.rank);
    this.sliceMs = 0;
    this.turnMs = 0;
    this.begin(now);
  };
}

/** A process has one event loop. */
export const turns = new Turns();
