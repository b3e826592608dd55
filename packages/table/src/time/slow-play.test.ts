import { describe, expect, it } from "vitest";
import { DAY, Evening, HOUR, SECOND, SHORT } from "../../test/kit.ts";
import { noticeFor } from "../audience/notices.ts";

const TOGETHER = { ...SHORT, rounds: 2, turns: "together" };
const TEN_THOUSAND = [{ target: 1000, opening: 0 }, { game: "tenThousand" }];

async function slowTable(evening, names, settings) {
  const devices = await evening.seat(...names);
  await devices[0].do("settings", { slow: true, ...settings });
  return devices;
}

async function visit(evening, device) {
  await device.connect();
  while (evening.view.phase === "playing" && device.nextMove()) {
    await device.move();
    await evening.pass(0);
  }
  await device.drop();
}

/** Those since it was last asked. */
const notices = (evening, devices) =>
  evening.mailed
    .splice(0)
    .filter(({ isLate }) => !isLate)
    .flatMap(({ kind, to }) => to.map((id) => `${kind} ${devices.find(({ person }) => person === id).token}`));

it("has no clock, countdown, stand-in or passing of hosting, until a seat has not moved for three days", async () => {
  const evening = new Evening(TOGETHER);
  const [kim, ana] = await slowTable(evening, ["Kim", "Ana"], { turnClock: 15, countdown: true });
  await kim.do("start");
  await kim.drop();
  while (ana.nextMove()) await ana.move();
  const { moveCount } = evening.view;
  await evening.pass(DAY);
  await evening.crash(DAY);
  await ana.connect();
  await evening.pass(DAY - HOUR);
  expect([evening.view.moveCount, evening.view.hostName, await ana.ask("standIn", { seat: 0 })]).toEqual([
    moveCount,
    "Kim",
    "notStalled",
  ]);
  await evening.pass(HOUR);
  await ana.do("standIn", { seat: 0 });
  await evening.finish();
});

it("lets someone take over from a host only once they have stayed away for three days", async () => {
  const evening = new Evening(SHORT);
  const [kim, ana] = await slowTable(evening, ["Kim", "Ana"]);
  await kim.drop();
  const hostAfterAsking = () =>
    ana
      .do("askToStart")
      .then(() => evening.pass(60 * SECOND))
      .then(() => evening.view.hostName);
  expect(await hostAfterAsking()).toBe("Kim");
  await evening.pass(3 * DAY);
  expect([evening.view.hostName, await hostAfterAsking()]).toEqual(["Kim", "Ana"]);
});

it("lets a bot in each team play its part all at once, without a move out of turn", async () => {
  const evening = new Evening({ ...TOGETHER, rounds: 4, format: "twoVsTwo" });
  const devices = await slowTable(evening, ["Kim", "Ana"]);
  await devices[0].do("start", { fill: true });
  while (evening.view.phase === "playing") for (const device of devices) await visit(evening, device);
  expect(evening.view.gamesFinished).toBe(1);
});

describe("notices", () => {
  it("come once for each turn and for the end, past a bot, and never to whoever is looking", async () => {
    const evening = new Evening(...TEN_THOUSAND);
    const devices = await slowTable(evening, ["Kim", "Ana"]);
    await devices[0].do("addBot");
    await devices[1].drop();
    await devices[0].do("start", { rollOff: true });
    await evening.pass(0);
    expect(evening.replayed.position.stage.kind).not.toBe("rollOff");
    const awaited = () =>
      devices.find((_device, seat) => evening.disk.data.awaited.includes(evening.view.seats[seat].player));
    expect(notices(evening, devices)).toEqual(awaited() === devices[1] ? ["turn Ana"] : []);
    await devices[0].drop();
    while (evening.view.phase === "playing") {
      const visitor = awaited();
      const other = devices.find((device) => device !== visitor);
      await visit(evening, visitor);
      expect(notices(evening, devices)).toEqual([`${evening.view.phase === "over" ? "ended" : "turn"} ${other.token}`]);
    }
  });

  it("come for a new round all at once, to a page that is open but out of sight, and not in a quick game", async () => {
    const evening = new Evening(TOGETHER);
    const devices = await evening.seat("Kim", "Ana", "Mo");
    const [kim, ana, mo] = devices;
    await ana.do("look", { on: false });
    await kim.do("start");
    expect(notices(evening, devices)).toEqual([]);
    await kim.do("settings", { slow: true });
    expect(notices(evening, devices)).toEqual(["turn Ana"]);
    const due = () => noticeFor(evening.disk.data, "KWMP", ana.person, { kind: "turn" });
    expect(due()).toEqual({ kind: "turn", code: "KWMP", tableName: "", names: ["Kim", "Mo"] });
    for (const device of [ana, kim]) await visit(evening, device);
    expect([notices(evening, devices), due()]).toEqual([[], undefined]);
    while (evening.replayed.position.round === 1) await mo.move();
    expect(notices(evening, devices)).toEqual(["turn Kim", "turn Ana"]);
  });

  it("wait for whoever is looking when their turn comes, in case they go without taking it", async () => {
    const evening = new Evening(TOGETHER);
    const [kim, ana] = await slowTable(evening, ["Kim", "Ana"]);
    await kim.do("start");
    expect(evening.mailed).toEqual([{ kind: "turn", to: [kim.person, ana.person], isLate: true }]);
  });

  it("tell of claims once in half an hour, also while an earlier one waits", async () => {
    const evening = new Evening(SHORT);
    const devices = await evening.seat("Kim", "Ana", "Mo", "Lee");
    const [kim, ana, mo, lee] = devices;
    const claim = { player: evening.idOf("Ana") };
    await ana.drop();
    await kim.do("look", { on: false });
    for (const request of [claim, {}, claim]) await mo.do("claim", request);
    expect(notices(evening, devices)).toEqual(["asked Kim"]);
    await evening.pass(HOUR);
    await lee.do("claim", claim);
    expect(notices(evening, devices)).toEqual(["asked Kim"]);
  });

  it("call the members who are away, once in half an hour, and tell of a claim and its answer", async () => {
    const evening = new Evening(SHORT);
    const devices = await evening.seat("Kim", "Ana", "Mo", "Pest");
    const [kim, ana, mo, pest] = devices;
    await kim.do("remove", { person: pest.person });
    await ana.drop();
    await mo.do("call");
    expect([notices(evening, devices), await kim.ask("call")]).toEqual([["gathering Ana"], "justCalled"]);
    await kim.do("look", { on: false });
    await mo.do("claim", { player: evening.idOf("Ana") });
    await kim.do("giveSeat", kim.heard.place.answers[0]);
    expect(notices(evening, devices)).toEqual(["asked Kim", "moved Ana"]);
    expect(await mo.ask("notify", { subscription: { endpoint: "", keys: { p256dh: "", auth: "" } } })).toBe(
      "badSubscription",
    );
  });
});
