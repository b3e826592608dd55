import { expect, it } from "vitest";
import { Holdings } from "../http/holdings.ts";

function holdingsOf(most) {
  const [holdings, evicted] = [new Holdings(most), []];
  const hold = (address, name, bytes) => {
    const holding = holdings.open(address, () => evicted.push(name));
    holding.add(bytes);
    return holding;
  };
  return { hold, evicted };
}

it("makes room at the cost of the address that holds most, its oldest request first", () => {
  const { hold, evicted } = holdingsOf(100);
  hold("other", "small", 30);
  for (const name of ["first", "second", "third"]) hold("greedy", name, 20);
  expect(evicted).toEqual([]);
  hold("newcomer", "new", 25);
  expect(evicted).toEqual(["first"]);
});

it("counts nothing for a request that has ended, whatever arrives late", () => {
  const { hold, evicted } = holdingsOf(100);
  const ended = hold("one", "ended", 90);
  ended.release();
  ended.release();
  ended.add(90);
  hold("one", "fits", 100);
  expect(evicted).toEqual([]);
  hold("two", "too much", 1);
  expect(evicted).toEqual(["fits"]);
});
