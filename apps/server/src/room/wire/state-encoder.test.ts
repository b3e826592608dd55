import { Encoder, getDecoderStateCallbacks, Reflection } from "@colyseus/schema";
import { TABLE_FIELDS } from "@dice-night/protocol";
import { TableState } from "@dice-night/protocol/schema";
import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { StateEncoder } from "./state-encoder.ts";

/** Few values, so that fields often stay as they were; among them each size that the format has. */
const VALUES = {
  string: ["", "Kim", "👩‍👩‍👧‍👦".repeat(20)],
  boolean: [false, true],
  number: [0, 1, -1, 213, 255, 300, -40_000, 2 ** 30],
  uint8: [0, 6, 213, 255],
  int8: [-1, 0, 29],
  uint16: [0, 255, 4095],
  uint32: [0, 255, 2 ** 30],
};

function anyOf(type) {
  if (typeof type === "string") return fc.constantFrom(...VALUES[type]);
  if (Array.isArray(type))
    return fc.oneof(...[3, 30].map((maxLength) => fc.array(anyOf(type[0]), { maxLength, size: "max" })));
  return fc.record(Object.fromEntries(Object.entries(type).map(([name, each]) => [name, anyOf(each)])), {
    noNullPrototype: true,
  });
}

/** The stock client's decoder, which also counts seats as a program that listens for them would. */
function stockClient() {
  const decoder = Reflection.decode(Reflection.encode(new Encoder(new TableState())));
  const client = { decoder, seats: 0, take: (frame) => frame && decoder.decode(Buffer.from(frame), { offset: 1 }) };
  const { seats } = getDecoderStateCallbacks(decoder)(decoder.state);
  seats.onAdd(() => client.seats++);
  seats.onRemove(() => client.seats--);
  return client;
}

it("keeps stock clients in step with any run of views, whenever they join", () => {
  const complaints = [vi.spyOn(console, "error"), vi.spyOn(console, "warn")];
  fc.assert(
    fc.property(fc.array(anyOf(TABLE_FIELDS), { minLength: 2, maxLength: 6 }), (views) => {
      const encoder = new StateEncoder();
      const clients = [];
      for (const [index, view] of views.entries()) {
        const patch = encoder.encode(15, views[index - 1], view);
        for (const client of clients) client.take(patch);
        clients.push(stockClient());
        clients.at(-1).take(encoder.encode(14, undefined, view));
        for (const { decoder, seats } of clients) {
          expect([decoder.state.toJSON(), seats]).toEqual([view, view.seats.length]);
          // The table with its three lists, and each seat with its dice: nothing that was removed stays.
          expect(decoder.root.refs.size).toBe(4 + 2 * seats);
        }
        expect(encoder.encode(15, view, structuredClone(view))).toBeNull();
      }
    }),
  );
  for (const complaint of complaints) expect(complaint).not.toHaveBeenCalled();
});
