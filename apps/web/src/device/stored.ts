import { type ReadonlySignal, signal } from "@preact/signals";
import * as v from "valibot";

/** Raise it when a stored value changes its meaning, and keep reading the old one. */
const VERSION = 1;

export interface Stored<Value> {
  readonly current: ReadonlySignal<Value>;
  update(change: (old: Value) => Value): void;
}

/** A list that loses only its unreadable items. */
export const tolerantList = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(
    v.array(v.unknown()),
    v.transform((items) =>
      items.flatMap((each): v.InferOutput<Item>[] => {
        const read = v.safeParse(item, each);
        return read.success ? [read.output] : [];
      }),
    ),
  );

/** A value in the browser's storage, shared by its tabs. Where storage is blocked or full, it lasts for the visit. */
export function stored<Value>(name: string, shape: v.GenericSchema<unknown, Value>, initial: Value): Stored<Value> {
  const key = `dice-night:${name}`;
  let unsaved = false;

  function read(otherwise: Value): Value {
    try {
      return unsaved ? otherwise : v.parse(shape, JSON.parse(localStorage.getItem(key) ?? "").value);
    } catch {
      return otherwise;
    }
  }

  const current = signal(read(initial));
  addEventListener("storage", (event) => {
    if (event.key === key) current.value = read(current.peek());
  });

  return {
    current,
    update(change) {
      const value = change(read(current.peek()));
      try {
        localStorage.setItem(key, JSON.stringify({ version: VERSION, value }));
        unsaved = false;
      } catch {
        unsaved = true;
      }
      current.value = value;
    },
  };
}
