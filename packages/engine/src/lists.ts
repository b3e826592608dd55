/** Reads an index that the caller knows to exist; a miss is a bug, not bad input. */
export function itemAt<Item>(list: ArrayLike<Item>, index: number): Item {
  const item = list[index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${list.length}`);
  return item;
}

export function range(length: number): number[] {
  const numbers = [];
  for (let number = 0; number < length; number++) numbers.push(number);
  return numbers;
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

export const ascending = (a: number, b: number): number => a - b;

/** `Array.prototype.with`, for phones from before 2023. */
export const replaced = <Item>(list: readonly Item[], index: number, item: Item): Item[] =>
  list.map((old, at) => (at === index ? item : old));
