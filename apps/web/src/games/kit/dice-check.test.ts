import { commitmentOf, diceOfMove, signerOf } from "@dice-night/engine";
import { expect, it, vi } from "vitest";
import { examineDice } from "./dice-check.tsx";

vi.hoisted(() => vi.stubGlobal("addEventListener", () => {}));

const secret = "ab".repeat(32);
const fairness = { secret, commitment: commitmentOf(secret), entropy: ["5eed", ""] };
const record = { fairness, moves: [{ dice: diceOfMove(signerOf(secret), fairness.entropy, 0, 2) }, {}] };

it("finds this device's entropy under the commitment that it saw", () => {
  const sent = [{ commitment: fairness.commitment, value: "5eed" }];
  expect(examineDice(record, sent, true)).toEqual({ kind: "fair", rolls: 1, own: "included" });
});

it("tells a player whose entropy is missing from someone who only watched", () => {
  const sent = [{ commitment: fairness.commitment, value: "1057" }];
  expect(examineDice(record, sent, true).own).toBe("missing");
  expect(examineDice(record, [], false).own).toBe("notPlaying");
});

it("catches a server that chose a new secret after seeing the entropy", () => {
  const sent = [{ commitment: commitmentOf("cd".repeat(32)), value: "5eed" }];
  expect(examineDice(record, sent, true)).toEqual({ kind: "otherCommitment" });
});

it("says from which move on this device's entropy proves nothing, where the game was restored", () => {
  const sent = [{ commitment: fairness.commitment, value: "5eed" }];
  const restoredFrom = (from) => {
    const later = [{ from, secret: "cd".repeat(32), commitment: commitmentOf("cd".repeat(32)) }];
    return examineDice({ ...record, fairness: { ...fairness, later } }, sent, true);
  };
  expect(restoredFrom(1)).toMatchObject({ kind: "fair", restoredAt: 2 });
  expect(restoredFrom(2)).toEqual({ kind: "fair", rolls: 1, own: "included" });
});
