import { createHash, createHmac } from "node:crypto";
import { expect, it } from "vitest";
import { checkDice, commitmentOf, diceOfMove, range, signerOf } from "./index.ts";

const secret = "5e".repeat(32);
const entropy = ["ab12", "", "ff"];
const fairness = { commitment: commitmentOf(secret), entropy, secret };
const moves = range(20).map((index) => (index % 2 ? {} : { dice: diceOfMove(signerOf(secret), entropy, index, 2) }));

it("follows the published scheme, as Node's own hashes compute it", () => {
  const key = Buffer.from(secret, "hex");
  expect(fairness.commitment).toBe(createHash("sha256").update(key).digest("hex"));
  const bytes = [0, 1].flatMap((block) => [...createHmac("sha256", key).update(`ab12,,ff:7:${block}`).digest()]);
  const expected = bytes.filter((byte) => byte < 252).map((byte) => 1 + (byte % 6));
  expect(diceOfMove(signerOf(secret), entropy, 7, 40)).toEqual(expected.slice(0, 40));
});

it("passes over the bytes that would favour low faces", () => {
  expect(diceOfMove(() => Uint8Array.of(252, 251, 255, 0), [], 0, 3)).toEqual([6, 1, 6]);
});

it("catches one changed die, changed entropy and a swapped secret", () => {
  expect(checkDice(fairness, moves)).toEqual({ kind: "fair", rolls: 10 });
  const [first, second] = moves[6].dice;
  expect(checkDice(fairness, moves.with(6, { dice: [first, (second % 6) + 1] }))).toMatchObject({
    kind: "changedRoll",
    moveIndex: 6,
  });
  expect(checkDice({ ...fairness, entropy: ["ab12", "", ""] }, moves).kind).toBe("changedRoll");
  expect(checkDice({ ...fairness, secret: "00".repeat(32) }, moves).kind).toBe("wrongSecret");
  expect(checkDice({ ...fairness, secret: undefined }, moves).kind).toBe("noSecret");
});

it("checks each move of a restored game by the secret that was in force, and no other", () => {
  const later = [6, 13].map((from) => {
    const secret = String(from).padStart(64, "0");
    return { from, secret, commitment: commitmentOf(secret) };
  });
  const rolled = moves.map((move, index) => {
    const inForce = later.findLast(({ from }) => from <= index);
    return move.dice && inForce ? { dice: diceOfMove(signerOf(inForce.secret), entropy, index, 2) } : move;
  });
  const withSecond = (change) => ({ ...fairness, later: [later[0], { ...later[1], ...change }] });
  expect(checkDice(withSecond({}), rolled)).toEqual({ kind: "fair", rolls: 10 });
  expect(checkDice(withSecond({}), moves)).toMatchObject({ kind: "changedRoll", moveIndex: 6 });
  expect(checkDice(withSecond({ from: 12 }), rolled)).toMatchObject({ kind: "changedRoll", moveIndex: 12 });
  expect(checkDice(withSecond({ secret }), rolled).kind).toBe("wrongSecret");
  expect(checkDice(withSecond({ secret: undefined }), rolled).kind).toBe("noSecret");
  // Withholding one secret does not hide what the others show.
  expect(checkDice(withSecond({ secret: undefined }), moves).kind).toBe("changedRoll");
});
