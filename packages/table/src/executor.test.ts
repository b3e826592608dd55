import { range, replay } from "@dice-night/engine";
import { expect, it } from "vitest";
import { Evening, SECOND } from "../test/kit.ts";
import { publicRecord } from "./game/stored-game.ts";

const OUT = [1, 2];
const NAMES = range(6).map((index) => (index === 0 ? "Kim" : `Guest ${index}`));

/** Notes how many moves each write holds, and what the store had when each patch was shown. */
async function party(rules, names = NAMES) {
  const evening = new Evening({ turns: "together", ...rules });
  const devices = await evening.start(...names);
  const [writes, patches] = [[], []];
  let stored = 0;
  evening.afterWrite = () => {
    writes.push(evening.disk.moves.length - stored);
    stored = evening.disk.moves.length;
  };
  evening.onShow = ({ moveCount, phase }) => patches.push(`${moveCount} of ${stored} ${phase}`);
  const sendAll = (messages) => Promise.all(messages.map(([device, ...message]) => device.ask(...message)));
  const moves = (some = devices) => some.map((device) => [device, "move", { ...device.nextMove(), ref: "m" }]);
  return { evening, devices, writes, patches, sendAll, moves };
}

const answersOf = ({ messages }) =>
  messages.flatMap(({ type, message }) => (type === "done" ? type : type === "refused" ? message.reason : []));

it("stores waiting moves in one write, picks between them or not, and then shows each alone", async () => {
  const { devices, writes, patches, sendAll, moves } = await party({});
  await sendAll(moves().flatMap((move, seat) => [move, [devices[seat], "pick", { seat, marks: [] }]]));
  expect(writes).toEqual([6]);
  expect(patches).toEqual(range(6).map((move) => `${move + 1} of 6 playing`));
  expect(devices.map(answersOf)).toEqual(devices.map(() => ["done"]));
});

it("plays a double tap once, and refuses a wrong move without harm to the others", async () => {
  const { evening, devices, sendAll, moves } = await party({});
  const [first, second] = moves();
  await sendAll([first, [devices[2], "move", { seat: 2, n: 0, type: "stop" }], first, second]);
  expect(devices.slice(0, 3).map(answersOf)).toEqual([["done", "staleMove"], ["done"], ["illegalMove"]]);
  expect(evening.disk.moves.map(({ seat }) => seat)).toEqual([0, 1]);
});

it("stores what is gathered before any other message acts", async () => {
  const { evening, devices, sendAll, moves } = await party({});
  const [first, second] = moves();
  await sendAll([first, [devices[3], "pause", { paused: true }], second]);
  expect([evening.disk.moves.length, answersOf(devices[1])]).toEqual([1, ["paused"]]);
});

it("shows a game as over with its last move, and not before", async () => {
  const { evening, patches, sendAll, moves } = await party({ tiles: "even", rounds: 1 });
  evening.chance.loaded = Array(6).fill(OUT);
  await sendAll(moves());
  expect(patches).toEqual([...range(5).map((move) => `${move + 1} of 5 playing`), "6 of 6 over"]);
});

it("refuses every move of a write that fails, and takes them again afterwards", async () => {
  const { evening, devices, sendAll, moves } = await party({});
  evening.isStoreDown = true;
  await sendAll(moves());
  expect([evening.view.moveCount, devices.map(answersOf)]).toEqual([0, devices.map(() => ["storeFailed"])]);
  evening.isStoreDown = false;
  await evening.pass(SECOND);
  await sendAll(moves());
  expect(evening.disk.moves).toHaveLength(6);
});

it("lets bots that are due together share a write", async () => {
  const evening = new Evening({ turns: "together" });
  const [kim] = await evening.seat("Kim");
  for (const _bot of range(29)) await kim.do("addBot");
  await kim.do("start");
  let writes = 0;
  evening.afterWrite = () => writes++;
  await evening.pass(600);
  expect([evening.view.moveCount, writes]).toEqual([29, 1]);
});

it.each([{}, { dicenEndsRound: true, tiles: "easyPeasy" }, { format: "twoVsTwo" }, { goal: "timeAttack", rounds: 2 }])(
  "leaves a record that replays to what was shown, when everyone always moves at once in %j",
  async (rules) => {
    const { evening, devices, sendAll, moves } = await party(rules, NAMES.slice(0, rules.format ? 4 : 6));
    while (evening.view.phase === "playing") await sendAll(moves(devices.filter((device) => device.nextMove())));
    const { position } = replay(publicRecord({ stored: evening.disk.game, moves: evening.disk.moves }));
    expect([position.toMove, position.scores]).toEqual([0, evening.view.seats.map(({ score }) => score)]);
  },
);
