import { describe, expect, it } from "vitest";
import { Evening, SECOND, SHORT } from "../../test/kit.ts";

async function afterAGame(...names) {
  const evening = new Evening(SHORT);
  const devices = await evening.start(...names);
  await evening.finish();
  return [evening, ...devices];
}

describe("hosting passes from a host who is away", () => {
  it("after 20 s, to the longest seated who is connected, and back to the creator", async () => {
    const [evening, kim, ana, mo] = await afterAGame("Kim", "Ana", "Mo");
    await kim.drop();
    await ana.drop();
    await evening.pass(20 * SECOND - 1);
    expect(mo.heard.you.host).toBe(false);
    await evening.pass(1);
    expect([mo.heard.you.host, evening.view.hostName]).toEqual([true, "Mo"]);
    await kim.connect();
    expect(evening.view.hostName).toBe("Kim");
  });

  it("in a game that waits for its players, to someone who queued beside the host", async () => {
    const evening = new Evening();
    const [kim] = await evening.start("Kim");
    const ana = await evening.join("Ana");
    await ana.do("sit");
    expect(await ana.ask("askToStart")).toBe("gameRunning");
    await kim.drop();
    await evening.pass(3600 * SECOND);
    await ana.do("askToStart");
    await evening.pass(0);
    await ana.do("abandon");
  });
});

describe("someone who came while all the players were away", () => {
  async function hostAfterAsking(evening, ...askers) {
    for (const asker of askers) await asker.ask("askToStart");
    await evening.pass(60 * SECOND);
    return evening.view.hostName;
  }

  it.each(["before the first game", "in a game", "after a game"])(
    "never hosts %s, nor does one who follows them",
    async (when) => {
      const evening = new Evening(SHORT);
      const [kim] = await (when === "before the first game" ? evening.seat("Kim") : evening.start("Kim"));
      if (when === "after a game") await evening.finish();
      await kim.drop();
      const strangers = await evening.seat("Stranger", "Accomplice");
      for (const stranger of strangers) await stranger.ask("sit");
      for (const stranger of strangers) expect(await hostAfterAsking(evening, stranger)).toBe("Kim");
      expect([strangers[0].heard.place.heir, evening.view.startAskedBy]).toEqual([false, ""]);
    },
  );

  it("gains nothing by a player's return or by coming again, but by a game that the host begins with them", async () => {
    const [evening, kim] = await afterAGame("Kim");
    await kim.drop();
    const early = await evening.join("Early");
    await kim.connect();
    await early.connect();
    expect(await hostAfterAsking(evening, early)).toBe("Kim");
    await kim.do("start");
    await evening.finish();
    expect(await hostAfterAsking(evening, early)).toBe("Early");
  });

  it("is judged by their first coming, also without a player, and so is someone who came in company", async () => {
    const evening = new Evening();
    const [kim] = await evening.start("Kim");
    const guest = await evening.join("Ana");
    await evening.pass(0);
    await kim.drop();
    const stranger = await evening.join("Stranger");
    await guest.connect();
    await kim.connect();
    await stranger.connect();
    expect([guest.heard.place.heir, stranger.heard.place.heir]).toEqual([true, false]);
  });

  it("can host if they came by a player's link, but not by a stranger's", async () => {
    const evening = new Evening();
    const [kim, ana] = await evening.seat("Kim", "Ana");
    const links = [await ana.link()];
    for (const device of [kim, ana]) await device.drop();
    links.push(await (await evening.join("Stranger")).link());
    const spare = await evening.join("spare", { transfer: links[1] });
    const tablet = await evening.join("tablet", { transfer: links[0] });
    expect([tablet.heard.place.heir, spare.heard.place.heir]).toEqual([true, false]);
  });

  it("does not hold up someone who can take over", async () => {
    const [evening, kim, ana] = await afterAGame("Kim", "Ana");
    for (const device of [kim, ana]) await device.drop();
    const stranger = await evening.join("Stranger");
    for (const device of [kim, ana]) await device.connect();
    expect(await hostAfterAsking(evening, stranger, ana)).toBe("Ana");
  });

  it("hosts once the players have all left for good, and not before", async () => {
    const [evening, kim, ana] = await afterAGame("Kim", "Ana");
    await kim.do("leave");
    for (const device of [kim, ana]) await device.drop();
    const stranger = await evening.join("Stranger");
    expect(await hostAfterAsking(evening, stranger)).toBe("Ana");
    await ana.connect();
    await ana.do("leave");
    expect(stranger.heard.you.host).toBe(true);
  });
});

describe("saying that one is ready", () => {
  it("shows on all of a device's seats until a game begins, and never passes the hosting", async () => {
    const evening = new Evening();
    const [kim, ana] = await evening.seat("Kim", "Ana");
    await ana.do("addPlayer", { name: "Mo" });
    await ana.do("ready");
    await evening.pass(3600 * SECOND);
    const ready = () => evening.view.seats.map((seat) => seat.ready);
    expect([ready(), ana.heard.place.ready, evening.view.hostName]).toEqual([[false, true, true], true, "Kim"]);
    await kim.do("start");
    expect(ready()).toEqual([false, false, false]);
  });

  it("finds the host silent after 20 s without a word from them", async () => {
    const evening = new Evening();
    const [kim, ana] = await evening.seat("Kim", "Ana");
    const silentAfter = (ms) => evening.pass(ms).then(() => evening.view.hostSilent);
    expect(await silentAfter(60 * SECOND)).toBe(false);
    await ana.do("ready");
    expect([await silentAfter(20 * SECOND - 1), await silentAfter(1)]).toEqual([false, true]);
    await kim.do("chat", { text: "One minute" });
    expect([await silentAfter(0), await silentAfter(20 * SECOND)]).toEqual([false, true]);
    await ana.do("ready", { on: false });
    expect(evening.view.hostSilent).toBe(false);
  });
});

describe("hosting passes from an idle host", () => {
  it("when a bot stands in, and back when they move again", async () => {
    const evening = new Evening();
    const [kim, ana] = await evening.start("Kim", "Ana");
    await evening.pass(30 * SECOND);
    await ana.do("standIn", { seat: 0 });
    await kim.connect();
    expect([kim.heard.you.host, ana.heard.you.host]).toEqual([false, true]);
    await kim.move();
    expect([kim.heard.you.host, evening.view.seats[0].standIn]).toEqual([true, false]);
  });

  it("so that the others can start the rematch", async () => {
    const evening = new Evening(SHORT);
    const [, ana] = await evening.start("Kim", "Ana");
    await evening.pass(30 * SECOND);
    await ana.do("standIn", { seat: 0 });
    await evening.pass(2 * SECOND);
    await ana.do("abandon");
    await ana.do("start");
    expect(evening.view.hostName).toBe("Ana");
  });

  it("when a request to start goes unanswered for 20 s, which asking again does not prolong", async () => {
    const [evening, , ana, mo] = await afterAGame("Kim", "Ana", "Mo");
    expect(await mo.ask("start")).toBe("notHost");
    await evening.pass(100 * SECOND);
    await mo.do("askToStart");
    await evening.pass(20 * SECOND - 1);
    await ana.do("askToStart");
    expect(evening.view).toMatchObject({ hostName: "Kim", startAskedBy: "Mo" });
    await evening.pass(1);
    expect(evening.view).toMatchObject({ hostName: "Mo", startAskedBy: "" });
  });

  it.each([["decline"], ["addBot"], ["toLobby"]])("but not when they answer with %s", async (type) => {
    const [evening, kim, ana] = await afterAGame("Kim", "Ana");
    await ana.do("askToStart");
    await kim.do(type);
    await evening.pass(3600 * SECOND);
    expect(evening.view).toMatchObject({ hostName: "Kim", startAskedBy: "" });
  });
});

describe("a lobby that its creator has left empty", () => {
  it.each([true, false])("is hosted by the first to sit (the creator's page is closed: %s)", async (isClosed) => {
    const evening = new Evening();
    const [kim] = await evening.seat("Kim");
    await kim.do("leave");
    if (isClosed) await kim.drop();
    const [ana, mo] = await evening.seat("Ana", "Mo");
    expect([ana.heard.you.host, mo.heard.you.host]).toEqual([true, false]);
  });
});

it("lets the host free the seat of a creator who has gone home, who may come back", async () => {
  const [evening, kim, ana] = await afterAGame("Kim", "Ana");
  await kim.drop();
  await evening.pass(20 * SECOND);
  const player = evening.idOf("Kim");
  expect(await ana.ask("remove", { player })).toBe("cannotRemove");
  await ana.do("unseat", { player });
  expect([evening.names, ana.heard.bans]).toEqual([["", "Ana"], []]);
  await kim.connect();
  expect([evening.idOf("Kim"), kim.heard.you]).toEqual([player, { seats: [0], host: true }]);
});
