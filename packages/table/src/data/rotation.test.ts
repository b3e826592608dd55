import { range } from "@dice-night/engine";
import { expect, it } from "vitest";
import { Evening, SHORT } from "../../test/kit.ts";

const GUESTS = ["Ana", "Mo", "Robin", "Lee", "Sam"];

/** The first seat wins, the second is next, and so on. */
async function playInSeatOrder(evening, host) {
  await host.do("start");
  const closings = [
    [4, 6],
    [4, 4],
    [2, 4],
    [1, 3],
  ];
  evening.chance.loaded = [...closings, ...Array(4).fill([1, 2])];
  for (let move = 0; move < 12; move++) {
    const device = [...evening.devices.values()].find((each) => each.nextMove());
    const { type, seat, n } = device.nextMove();
    await (type === "close" ? device.do("move", { type, seat, n, tiles: [[seat, 10 - 2 * seat]] }) : device.move());
  }
}

async function tableOfSix(settings = { rotate: true }) {
  const evening = new Evening(SHORT);
  const devices = await evening.seat("Kim", ...GUESTS);
  await devices[0].do("settings", settings);
  return { evening, devices, kim: devices[0] };
}

it("queues whoever comes to a full table, and tells each their place", async () => {
  const { evening, devices } = await tableOfSix();
  expect(evening.names).toEqual(["Kim", "Ana", "Mo", "Robin"]);
  expect(devices.map(({ heard }) => heard.place.queuePlace)).toEqual([0, 0, 0, 0, 1, 2]);
  await devices[4].drop();
  expect(devices[5].heard.place.queuePlace).toBe(1);
});

it("seats those who wait in the place of the worst placed, who go to the end of the queue", async () => {
  const { evening, kim } = await tableOfSix();
  await playInSeatOrder(evening, kim);
  expect([evening.names, kim.heard.waiting]).toEqual([
    ["Kim", "Ana", "Sam", "Lee"],
    ["Mo", "Robin"],
  ]);

  await evening.join("Zoë");
  expect([evening.names, kim.heard.waiting]).toEqual([
    ["Kim", "Zoë", "Sam", "Lee"],
    ["Mo", "Robin", "Ana"],
  ]);
});

it("moves nobody until it is turned on, and then at once", async () => {
  const { evening, kim } = await tableOfSix({});
  await playInSeatOrder(evening, kim);
  expect(kim.heard.waiting).toEqual(["Lee", "Sam"]);
  await kim.do("settings", { rotate: true });
  expect(kim.heard.waiting).toEqual(["Mo", "Robin"]);
});

it("takes a bot's seat first, even before the first game, and none for someone who has gone", async () => {
  const evening = new Evening(SHORT);
  const [kim] = await evening.seat("Kim");
  for (const _bot of range(3)) await kim.do("addBot");
  await (await evening.join("Mo")).drop();
  await evening.join("Ana");
  await kim.do("settings", { rotate: true });
  expect(evening.names).toEqual(["Kim", "Pip", "Domino", "Ana"]);
});

it("lets the host swap a watcher in, and does not undo that", async () => {
  const { evening, devices, kim } = await tableOfSix();
  await playInSeatOrder(evening, kim);
  const robin = devices[3];
  expect(await robin.ask("swapIn", { player: evening.idOf("Kim"), person: robin.person })).toBe("notHost");
  await kim.do("swapIn", { player: evening.idOf("Lee"), person: robin.person });
  expect([evening.names, kim.heard.waiting]).toEqual([
    ["Kim", "Ana", "Sam", "Robin"],
    ["Mo", "Lee"],
  ]);
});

it("lets twenty people play before anyone plays twice, and ranks them all by points for places", async () => {
  const evening = new Evening({ target: 1000, opening: 0 }, { game: "tenThousand" });
  const [kim] = await evening.seat("Kim", ...range(19).map((index) => `Guest ${index}`));
  await kim.do("settings", { rotate: true });
  for (const _game of range(3)) {
    await kim.do("start");
    await evening.finish();
  }
  const { ranking } = kim.heard;
  expect(ranking.map(({ games }) => games).sort()).toEqual([...Array(16).fill(1), 2, 2, 2, 2]);
  expect(ranking.map(({ points }) => points)).toEqual(ranking.map(({ points }) => points).sort((a, b) => b - a));
});

it("gives a point for a game, and one for each rival below", async () => {
  const { evening, kim } = await tableOfSix({});
  await playInSeatOrder(evening, kim);
  expect(kim.heard.ranking.map(({ name, points }) => `${name} ${points}`)).toEqual([
    "Kim 4",
    "Ana 3",
    "Mo 2",
    "Robin 1",
  ]);
});

it("seats a stock client that watches a full table only when the host asks for that", async () => {
  const evening = new Evening(SHORT);
  const [kim] = await evening.seat("Kim", "Ana", "Mo", "Robin");
  await evening.join("Lee", { resume: undefined });
  await evening.join("TV", { watch: true });
  await kim.do("configure", { game: "dicen", rules: { turns: "whole" } });
  expect(evening.names).toHaveLength(4);
  await kim.do("configure", { game: "dicen", rules: { turns: "together" }, seatAll: true });
  expect(evening.names).toEqual(["Kim", "Ana", "Mo", "Robin", "Lee"]);
});

it("counts the table's finished games, although nobody has played them all", async () => {
  const { evening, kim } = await tableOfSix();
  await kim.do("start");
  await kim.do("abandon");
  for (const _game of range(4)) {
    await playInSeatOrder(evening, kim);
    for (const from of [0, 1]) await kim.do("swap", { from, to: 3 - from });
  }
  expect(Math.max(...kim.heard.ranking.map(({ games }) => games))).toBeLessThan(4);
  await evening.crash();
  await kim.connect();
  expect(evening.view.gamesFinished).toBe(4);
});
