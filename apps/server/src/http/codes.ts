import { randomInt } from "node:crypto";
import { range } from "@dice-night/engine";
import { CODE_LETTERS, MAX_CODE_LENGTH, MIN_CODE_LENGTH } from "@dice-night/protocol";

/** A guess finds a table once in a thousand tries at most. The margin is for the codes that other processes draw. */
const MAX_SHARE_IN_USE = 1 / 1200;

const RECOUNT_MS = 2000;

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
  const tallies = new Map<number, { counted: Promise<number>; drawn: number; staleAt: number }>();

  async function takePlace(length: number): Promise<boolean> {
    let tally = tallies.get(length);
    if (!tally || performance.now() >= tally.staleAt) {
      tally = { counted: countInUse(length), drawn: 0, staleAt: performance.now() + RECOUNT_MS };
      tallies.set(length, tally);
    }
    const counted = await tally.counted;
    const room = Math.floor(MAX_SHARE_IN_USE * CODE_LETTERS.length ** length);
    return counted + ++tally.drawn <= room;
  }

  return async () => {
    for (let length = MIN_CODE_LENGTH; length < MAX_CODE_LENGTH; length++)
      if (await takePlace(length)) return randomCode(length);
    return randomCode(MAX_CODE_LENGTH);
  };
}
