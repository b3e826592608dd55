import { createHmac } from "node:crypto";
import { diceOfMove, FACES, range } from "@dice-night/engine";
import { seededChance } from "@dice-night/table/test-kit";
import { expect, it } from "vitest";
import { fairChance } from "./table-services.ts";

const secretFrom = (chance) => Buffer.from(chance.bytes(32)).toString("hex");

it("rolls the dice that Node's own HMAC gives, for games that take turns", () => {
  const games = range(2).map(() => ({ secret: secretFrom(fairChance), entropy: ["ab", ""] }));
  for (const index of range(50)) {
    for (const fairness of games) {
      const sign = (text) => createHmac("sha256", Buffer.from(fairness.secret, "hex")).update(text).digest();
      expect(fairChance.dice(fairness, index, 5)).toEqual(diceOfMove(sign, fairness.entropy, index, 5));
    }
  }
});

it("rolls the faces, and the pairs of them, as evenly as fair dice would", () => {
  const pairs = new Array(36).fill(0);
  const games = 36_000;
  const secrets = seededChance(1);
  for (const _game of range(games)) {
    const [first, second] = fairChance.dice({ secret: secretFrom(secrets), entropy: [""] }, 0, 2);
    pairs[6 * (first - 1) + second - 1]++;
  }
  const chiSquare = (counts, expected) =>
    counts.reduce((total, count) => total + (count - expected) ** 2 / expected, 0);
  const faces = FACES.map((face) =>
    range(6).reduce((total, other) => total + pairs[6 * (face - 1) + other] + pairs[6 * other + face - 1], 0),
  );
  // Fair dice exceed either bound once in a thousand seeds.
  expect(chiSquare(faces, games / 3)).toBeLessThan(20.5);
  expect(chiSquare(pairs, games / 36)).toBeLessThan(66.6);
});
