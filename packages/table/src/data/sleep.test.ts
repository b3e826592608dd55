import { describe, expect, it } from "vitest";
import { Evening, SECOND } from "../../test/kit.ts";

const ASLEEP = 600 * SECOND;

/** Kim has sat here for an hour, and has just closed the page. */
async function justLeft(prepare = async () => {}) {
  const evening = new Evening();
  const [kim] = await evening.seat("Kim");
  const { invite } = kim.heard.place;
  const prepared = await prepare(evening, kim);
  await evening.pass(3600 * SECOND);
  await kim.drop();
  const knock = (options, token = "Stranger") => evening.device(token, options).connect();
  return { evening, kim, invite, knock, prepared };
}

describe("a table whose players have gone", () => {
  it("admits anyone for ten minutes", async () => {
    const { evening, knock } = await justLeft();
    await evening.pass(ASLEEP - 1);
    expect(await knock()).toBeUndefined();
  });

  it.each([{}, { watch: true }, { name: undefined }, { invite: "wrong" }])(
    "then turns away a stranger who comes with %j, however often, until a player is back",
    async (options) => {
      const { evening, kim, knock } = await justLeft();
      await evening.pass(ASLEEP);
      expect([await knock(options), await knock(options)]).toEqual(["asleep", "asleep"]);
      await evening.crash();
      expect(await knock(options)).toBe("asleep");
      await kim.connect();
      expect(await knock({ ...options, name: "Mo" })).toBeUndefined();
    },
  );

  it("is not kept awake by those who only watch, who may come back", async () => {
    const { evening, knock, prepared: tv } = await justLeft((evening) => evening.join("tv", { watch: true }));
    await evening.pass(ASLEEP);
    expect([await knock(), tv.heard.place.invite]).toEqual(["asleep", undefined]);
    await evening.crash();
    expect([await tv.connect(), await knock()]).toEqual([undefined, "asleep"]);
  });

  it("admits its invite at any hour, and from then on that device without it", async () => {
    const { evening, invite, knock } = await justLeft();
    await evening.pass(ASLEEP);
    const watcher = await evening.join("Ana", { watch: true, invite });
    await watcher.drop();
    expect([await knock({ watch: true }, "Ana"), await knock()]).toEqual([undefined, "asleep"]);
  });

  it("admits a link that moves a seat", async () => {
    const evening = new Evening(undefined, { timing: { asleepMs: SECOND } });
    const [kim] = await evening.seat("Kim");
    const transfer = await kim.link();
    await kim.drop();
    await evening.pass(SECOND);
    expect((await evening.join("tablet", { transfer })).seats).toEqual([0]);
  });
});

it("counts a new table from its creation", async () => {
  const evening = new Evening();
  await evening.pass(ASLEEP);
  expect([await evening.device("Stranger").connect(), await evening.device("Kim").connect()]).toEqual([
    "asleep",
    undefined,
  ]);
});

it("keeps a table awake for the TV that waits for its first player", async () => {
  const evening = new Evening(undefined, { creator: null });
  await evening.join("tv", { watch: true, screen: true });
  await evening.pass(2 * ASLEEP);
  await (await evening.join("Ana")).drop();
  await evening.pass(ASLEEP);
  expect(await evening.device("Stranger").connect()).toBe("asleep");
});

describe("an invite", () => {
  it("passes no lock and no ban", async () => {
    const evening = new Evening();
    const [kim, troll] = await evening.seat("Kim", "Troll");
    await kim.do("remove", { person: troll.person });
    await kim.do("settings", { locked: true });
    const { invite } = kim.heard.place;
    expect([await troll.connect({ invite }), await evening.device("Mo", { invite }).connect()]).toEqual([
      "removed",
      "locked",
    ]);
  });

  it.each(["renewInvite", "remove"])("stops working after %s, and members get the new one", async (type) => {
    const {
      evening,
      invite,
      knock,
      prepared: renewed,
    } = await justLeft(async (evening, kim) => {
      const [ana, troll] = await evening.seat("Ana", "Troll");
      expect(await ana.ask("renewInvite")).toBe("notHost");
      await kim.do(type, { person: troll.person });
      for (const device of [ana, troll]) await device.drop();
      return ana.heard.place.invite;
    });
    await evening.pass(ASLEEP);
    expect([await knock({ invite }), await knock({ invite: renewed })]).toEqual(["asleep", undefined]);
  });
});
