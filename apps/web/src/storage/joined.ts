/** One item for each key, in the order of their first coming. */
export function joined<Item>(
  items: readonly Item[],
  keyOf: (item: Item) => string,
  join = (kept: Item, _: Item) => kept,
) {
  const byKey = new Map<string, Item>();
  for (const item of items) {
    const kept = byKey.get(keyOf(item));
    byKey.set(keyOf(item), kept === undefined ? item : join(kept, item));
  }
  return [...byKey.values()];
}
