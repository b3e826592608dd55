import { describe, expect, it } from "vitest";
import { DAY, Evening, SECOND, SHORT } from "../../test/kit.ts";
import { hashOf } from "../data/identity.ts";
import { objectionToDeleting } from "./forgetting.ts";

const rows = ({ heard }) => heard.ranking.map(({ name, games }) => `${name} ${games}`).sort();
const approve = (device) => device.do("giveSeat", device.heard.place.answers[0]);

/** Kim hosts, and all have finished one game. */
async function afterAGame(...names) {
  const evening = new Evening(SHORT);
  const devices = await evening.start(...names);
  await evening.finish();
  const ids = Object.fromEntries(names.map((name) => [name, evening.idOf(name)]));
  return { evening, devices, ids };
}

async function playAgain(evening, host) {
  await host.do("start");
  await evening.finish();
}

describe("one person stays one person", () => {
  it("on the phone of a friend at the table, in mid-game", async () => {
    const { evening, devices, ids } = await afterAGame("Kim", "Ana", "Mo");
    const [kim, dead, mo] = devices;
    await kim.do("start");
    await dead.drop();
    await mo.do("claim", { player: ids.Ana });
    expect(kim.heard.place.answers).toEqual([{ person: mo.person, name: "Mo", player: ids.Ana, playerName: "Ana" }]);
    await approve(kim);
    expect(mo.seats).toEqual([1, 2]);
    await evening.finish();
    expect(rows(kim)).toEqual(["Ana 2", "Kim 2", "Mo 2"]);
  });

  it("on a new phone, after an evening on a friend's who is here again", async () => {
    const { evening, devices, ids } = await afterAGame("Kim", "Ana", "Mo");
    const [kim, dead, mo] = devices;
    await dead.drop();
    await mo.do("claim", { player: ids.Ana });
    await approve(kim);
    const fresh = await evening.join("fresh", { name: "Ana" });
    await fresh.do("claim", { player: fresh.heard.place.namesake.player });
    await approve(kim);
    expect([evening.names, fresh.seats, mo.seats]).toEqual([["Kim", "Ana", "Mo"], [1], [2]]);
    expect(await mo.ask("claim", { player: ids.Ana })).toBe("stillConnected");
  });

  it("in the queue, where a newcomer of that name takes no place of their own", async () => {
    const evening = new Evening(SHORT);
    const [kim, , , , dead, zed] = await evening.seat("Kim", "Bo", "Mo", "Lee", "Ana", "Zed");
    await dead.drop();
    const spare = await evening.join("spare", { name: "ana" });
    expect([spare.heard.place.waiting, spare.heard.place.namesake.name]).toEqual([false, "Ana"]);
    await spare.do("claim", { player: spare.heard.place.namesake.player });
    await approve(kim);
    expect([kim.heard.waiting, zed.heard.place.queuePlace]).toEqual([["Ana", "Zed"], 2]);
  });

  it("when standing, and stays standing", async () => {
    const { evening, devices, ids } = await afterAGame("Kim", "Ana");
    const [kim, dead] = devices;
    await dead.do("stand");
    await dead.drop();
    const spare = await evening.join("spare", { name: "Ana" });
    await spare.do("claim", { player: ids.Ana });
    await approve(kim);
    expect(evening.names).toEqual(["Kim"]);
    await spare.do("sit");
    await playAgain(evening, kim);
    expect(rows(kim)).toEqual(["Ana 2", "Kim 2"]);
  });

  it("on a phone that has its owner's name, which is asked first only while someone is away", async () => {
    const evening = new Evening(SHORT);
    const [kim] = await evening.seat("Kim");
    const unsure = (token) => evening.device(token, { nameUnsure: true });
    await kim.drop();
    const ana = unsure("Ana");
    expect(await ana.connect(), "the creator is sharing the link").toBeUndefined();
    await kim.connect();
    await ana.drop();
    const borrowed = unsure("Zed");
    expect(await borrowed.connect()).toBe("nameNeededToJoin");
    expect(borrowed.heard.refused.params.invitation.absent.map(({ name }) => name)).toEqual(["Ana"]);
    expect([evening.names, await ana.connect(), await borrowed.connect()]).toEqual([
      ["Kim", "Ana"],
      undefined,
      undefined,
    ]);
  });

  it.each(["lobby", "playing"])(
    "who joins on a second device and opens their seat link there, in the phase %s",
    async (phase) => {
      const { evening, devices } = await afterAGame("Kim", "Ana");
      const [kim, phone] = devices;
      const tablet = await evening.join("tablet", { name: "Ana" });
      expect(evening.names).toEqual(["Kim", "Ana", "Ana 2"]);
      if (phase === "playing") await kim.do("start");
      await tablet.connect({ transfer: await phone.link({}) });
      await (phase === "playing" ? evening.finish() : playAgain(evening, kim));
      expect([evening.names, tablet.seats, rows(kim)]).toEqual([["Kim", "Ana"], [1], ["Ana 2", "Kim 2"]]);
    },
  );

  it("at a locked table with nobody there, where asking tells nothing of who plays", async () => {
    const { evening, devices } = await afterAGame("Kim", "Ana");
    await devices[0].do("settings", { locked: true });
    for (const device of devices) await device.drop();
    await evening.pass(6 * DAY);
    const spare = evening.device("spare", { name: "Ana" });
    for (const [token, name] of [
      ["guesser", "Zed"],
      ["spare", " ANA"],
    ])
      expect(await evening.load().knock(hashOf(token), name)).toBeUndefined();
    expect(await spare.connect()).toBe("asleep");
    await evening.crash(DAY);
    await devices[0].connect();
    expect(devices[0].heard.place.answers).toMatchObject([{ name: "", playerName: "Ana" }]);
    await approve(devices[0]);
    expect([await spare.connect(), spare.seats]).toEqual([undefined, [1]]);
  });
});

describe("a claim", () => {
  it("is answered by the host, and in their absence by those who have finished a game with that person", async () => {
    const { evening, devices, ids } = await afterAGame("Kim", "Ana", "Mo");
    const [kim, dead, mo] = devices;
    const [zed] = await evening.seat("Zed");
    await dead.drop();
    const spare = await evening.join("spare", { name: "Ana" });
    await spare.do("claim", { player: ids.Ana });
    const answer = { player: ids.Ana, person: spare.person };
    const mayAnswer = () => [mo, zed, spare].map((device) => device.may("giveSeat", answer));
    expect(mayAnswer()).toEqual([false, false, false]);
    await kim.drop();
    expect([mayAnswer(), await zed.ask("giveSeat", answer), await zed.ask("decline", answer)]).toEqual([
      [true, false, false],
      "notHost",
      "notHost",
    ]);
    await approve(mo);
    expect(spare.seats).toEqual([1]);
  });

  it("gives no opponent the seat of someone who plays over days", async () => {
    const { devices, ids } = await afterAGame("Kim", "Ana");
    const [kim, ana] = devices;
    await kim.do("settings", { slow: true });
    await kim.do("start");
    await kim.drop();
    await ana.do("claim", { player: ids.Kim });
    expect(await ana.ask("giveSeat", { player: ids.Kim, person: ana.person })).toBe("notHost");
  });

  it("is undone whole where its sender has been banned since", async () => {
    const { evening, devices, ids } = await afterAGame("Kim", "Ana");
    const [kim, ana] = devices;
    await ana.drop();
    const impostor = await evening.join("impostor", { name: "Ana" });
    await impostor.do("claim", { player: ids.Ana });
    await approve(kim);
    await kim.do("remove", { person: impostor.person });
    await ana.connect();
    await ana.do("answerMove", { player: ids.Ana, undo: true });
    await ana.do("sit");
    await kim.do("start");
    expect([kim.heard.lineup.names, kim.heard.bans]).toEqual([
      ["Kim", "Ana"],
      [{ person: impostor.person, names: [""] }],
    ]);
  });

  async function creatorClaimed() {
    const { evening, devices, ids } = await afterAGame("Kim", "Ana");
    const [old, ana] = devices;
    await old.drop();
    const spare = await evening.join("spare", { name: "Kim" });
    await spare.do("claim", { player: ids.Kim });
    await approve(ana);
    const deleting = ({ person }) => objectionToDeleting(evening.disk.data, person, evening.time.date())?.cause;
    return { evening, old, ana, spare, ids, deleting };
  }

  it("gives no right to delete or forget for seven days, also after a link to a third device", async () => {
    const { evening, spare, deleting } = await creatorClaimed();
    const third = await evening.join("third", { transfer: await spare.link({}) });
    await evening.pass(7 * DAY - SECOND);
    expect([third.heard.you.host, deleting(third), await third.ask("forget")]).toEqual([true, "tooSoon", "tooSoon"]);
    await evening.pass(SECOND);
    expect([deleting(third), await third.ask("forget")]).toEqual([undefined, undefined]);
  });

  it("does not make its sender the creator by leaving and coming back as another", async () => {
    const { old, spare, ids, deleting } = await creatorClaimed();
    await spare.do("leave");
    await spare.connect({ name: "Zed" });
    expect(deleting(spare)).toBe("tooSoon");
    await old.connect();
    await old.do("answerMove", { player: ids.Kim, undo: true });
    expect([deleting(old), deleting(spare)]).toEqual([undefined, "notCreator"]);
  });

  it("is held and told however many came before it", async () => {
    const { evening, ana, spare, ids, deleting } = await creatorClaimed();
    let holder = spare;
    for (const week of ["second", "third", "fourth"]) {
      await holder.drop();
      await evening.pass(7 * DAY);
      const next = await evening.join(week, { name: "Kim" });
      await next.do("claim", { player: ids.Kim });
      await approve(ana);
      await holder.connect({ sit: false });
      expect([deleting(next), holder.heard.place.moved?.length], week).toEqual(["tooSoon", 1]);
      await holder.drop();
      holder = next;
    }
  });

  it("is undone by the old device, which no lock, ban or closed door keeps out", async () => {
    const { evening, old, spare, ids, deleting } = await creatorClaimed();
    await spare.do("settings", { locked: true, spectatorsAllowed: false });
    await spare.do("start");
    await evening.pass(20 * DAY);
    expect([await old.connect(), old.heard.place.moved]).toMatchObject([undefined, [{ name: "Kim" }]]);
    expect(await spare.ask("remove", { person: old.person })).toBe("cannotRemove");
    await old.do("answerMove", { player: ids.Kim, undo: true });
    expect([old.heard.you, spare.seats, spare.heard.place.moved, deleting(old)]).toEqual([
      { seats: [0], host: true },
      [],
      undefined,
      undefined,
    ]);
  });

  it("counts in full at once when the old device agrees", async () => {
    const { old, spare, ids, deleting } = await creatorClaimed();
    await old.connect();
    await old.do("answerMove", { player: ids.Kim, undo: false });
    expect([old.heard.place.moved, deleting(spare), deleting(old)]).toEqual([undefined, undefined, "notCreator"]);
  });
});

describe("a merge", () => {
  async function twoRows() {
    const { evening, devices, ids } = await afterAGame("Kim", "Ana");
    const [kim, old] = devices;
    await old.drop();
    await kim.do("unseat", { player: ids.Ana });
    const fresh = await evening.join("fresh", { name: "Anna" });
    await playAgain(evening, kim);
    return { evening, kim, old, fresh, both: { player: evening.idOf("Anna"), into: ids.Ana } };
  }

  it("makes one row, on the device that is here", async () => {
    const { evening, kim, fresh, both } = await twoRows();
    expect(await fresh.ask("merge", both)).toBe("notHost");
    await kim.do("merge", both);
    await playAgain(evening, kim);
    expect([evening.names, fresh.seats, rows(kim), await fresh.ask("forget")]).toEqual([
      ["Kim", "Ana"],
      [1],
      ["Ana 3", "Kim 3"],
      "tooSoon",
    ]);
  });

  it("in mid-game gives the seat back when it is undone", async () => {
    const { evening, devices, ids } = await afterAGame("Kim", "Ana");
    const [kim, ana] = devices;
    await kim.do("start");
    const zed = await evening.join("Zed");
    await zed.do("sit");
    await ana.drop();
    await kim.do("roster");
    await kim.do("merge", { player: ids.Ana, into: kim.heard.roster.find(({ name }) => name === "Zed").player });
    await ana.connect();
    await ana.do("answerMove", { player: ids.Ana, undo: true });
    expect([evening.names, ana.seats, zed.seats]).toEqual([["Kim", "Ana"], [1], []]);
  });

  it("is refused for two who are both here, and parted again by the device that lost its player", async () => {
    const { kim, old, fresh, both } = await twoRows();
    await old.connect({ sit: false });
    expect(await kim.ask("merge", both)).toBe("stillConnected");
    await old.drop();
    await kim.do("merge", both);
    await old.connect();
    await old.do("answerMove", { player: both.into, undo: true });
    expect([rows(kim), old.heard.place.name, fresh.heard.place.name]).toEqual([
      ["Ana 1", "Anna 1", "Kim 2"],
      "Ana",
      "Anna",
    ]);
  });
});
