import { randomInt } from "node:crypto";
import { range } from "@dice-night/engine";
import { CODE_LETTERS, MAX_CODE_LENGTH, MIN_CODE_LENGTH } from "@dice-night/protocol";

/** A guess finds a table once in a hundred tries at most. */
const MAX_SHARE_IN_USE = 0.01;

const RECOUNT_MS = 60_000;

/** Even without vowels, these read as insults. */
const RUDE = /FCK|FKN|CNT|SHT|DCK|KKK|NGG|NGR|FGT|FGG|TWT|WTF|BTCH|PSS|XXX|RPD/;

function randomCode(length: number): string {
  const code = range(length)
    .map(() => CODE_LETTERS.charAt(randomInt(CODE_LETTERS.length)))
    .join("");
  return RUDE.test(code) ? randomCode(length) : code;
}

/** Draws codes of the shortest length that is not yet crowded. The store's primary key makes them unique. */
export function codeSource(countInUse: (length: number) => Promise<number>): () => Promise<string> {
  // Counting scans the tables, so between recounts the codes drawn are simply added.
  const tallies = new Map<number, { counted: number; drawn: number; at: number }>();

  async function tallyOf(length: number) {
    const known = tallies.get(length);
    if (known && Date.now() - known.at < RECOUNT_MS) return known;
    const tally = { counted: await countInUse(length), drawn: 0, at: Date.now() };
    tallies.set(length, tally);
    return tally;
  }

  return async () => {
    for (let length = MIN_CODE_LENGTH; length < MAX_CODE_LENGTH; length++) {
      const tally = await tallyOf(length);
      if (tally.counted + tally.drawn >= MAX_SHARE_IN_USE * CODE_LETTERS.length ** length) continue;
      tally.drawn++;
      return randomCode(length);
    }
    return randomCode(MAX_CODE_LENGTH);
  };
}
