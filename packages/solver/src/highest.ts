import { itemAt } from "@dice-night/engine";

/** The item that rates highest; the first of equals. */
export function highest<Item>(items: readonly Item[], rate: (item: Item) => number): Item {
  const ratings = items.map(rate);
  return itemAt(items, ratings.indexOf(Math.max(...ratings)));
}
