import { randomBytes } from "node:crypto";
import { type DiceSource, diceOfMove, type Signer, signerOf } from "@dice-night/engine";
import type { Chance, Log, Time } from "@dice-night/table";
import { log } from "./ops/log.ts";
import { metrics } from "./ops/metrics.ts";

// A table's ports on Node. The journal is in store/, and the advisor in solving/.

/** Keyed once for a game, which makes a roll cheaper than with Node's own HMAC. */
const signers = new WeakMap<DiceSource, Signer>();

/** The engine's checkable dice. */
export const fairChance: Chance = {
  bytes: (count) => randomBytes(count),
  dice(source, moveIndex, count) {
    const sign = signers.get(source) ?? signerOf(source.secret);
    signers.set(source, sign);
    return diceOfMove(sign, source.entropy, moveIndex, count);
  },
};

export const nodeTime = (uptime: () => number): Time => ({
  now: () => performance.now(),
  date: Date.now,
  uptime,
  after(ms, task) {
    const timer = setTimeout(task, ms);
    return () => clearTimeout(timer);
  },
});

export const tableLog: Log = {
  failed: (err, during) => log.error({ err }, `A failure in ${during}`),
  refused: ({ reason }) => metrics.refusals.inc({ reason }),
  moved(ms) {
    metrics.moves.inc();
    metrics.moveSeconds.observe(ms / 1000);
  },
};
