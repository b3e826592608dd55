import { expect, it } from "vitest";
import { Gate } from "./gate.ts";

/** Work for each of these addresses that lasts until it is ended. */
async function atGate(gate, addresses) {
  const inside = [];
  const settle = () => new Promise(setImmediate);
  for (const address of addresses)
    gate.pass(address, () => new Promise((_done, fail) => inside.push({ address, fail }))).catch(() => {});
  await settle();
  return {
    inside: () => inside.map(({ address }) => address).join(""),
    async failOldest() {
      inside.shift().fail();
      await settle();
    },
  };
}

it("leaves room beside an address that has its fill", async () => {
  expect((await atGate(new Gate(4, 2), "aaaaab")).inside()).toBe("aab");
});

it("lets addresses take turns, also after work that failed", async () => {
  const gate = await atGate(new Gate(1, 1), "aaaabb");
  let order = "";
  for (; gate.inside(); await gate.failOldest()) order += gate.inside();
  expect(order).toBe("aababa");
});
