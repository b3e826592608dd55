import { describe, expect, it } from "vitest";
import { Evening, SECOND, SHORT } from "../../test/kit.ts";

const gamesOf = (device) => device.heard.ranking.map(({ name, games }) => `${name} ${games}`).sort();

async function playedOnce(...names) {
  const evening = new Evening(SHORT);
  const devices = await evening.start(...names);
  await evening.finish();
  async function playAgain() {
    await [...evening.devices.values()].find(({ heard }) => heard.you.host).do("start");
    await evening.finish();
  }
  return { evening, devices, playAgain };
}

describe("a player keeps one id and one line in the standings", () => {
  it("through a link", async () => {
    const { evening, devices, playAgain } = await playedOnce("Kim", "Ana");
    const id = evening.idOf("Ana");
    await evening.join("tablet", { name: undefined, transfer: await devices[1].link() });
    await playAgain();
    expect([evening.idOf("Ana"), gamesOf(devices[0])]).toEqual([id, ["Ana 2", "Kim 2"]]);
  });

  it("through a hand-over", async () => {
    const { evening, devices, playAgain } = await playedOnce("Kim", "Ana");
    await devices[1].drop();
    const spare = await evening.join("spare", { sit: false });
    await devices[0].do("giveSeat", { seat: 1, person: spare.person });
    await playAgain();
    expect(gamesOf(spare)).toEqual(["Ana 2", "Kim 2"]);
  });

  it("through standing up, a new name, leaving and coming back, and so does a bot", async () => {
    const { evening, devices, playAgain } = await playedOnce("Kim", "Ana");
    const [kim, ana] = devices;
    await kim.do("addBot");
    await ana.do("stand");
    await ana.do("rename", { name: "Anna" });
    await ana.do("sit");
    await playAgain();
    await kim.do("unseat", { player: evening.idOf("Pip") });
    await ana.do("leave");
    await ana.connect({ name: "Anna" });
    await kim.do("addBot", { level: "expert" });
    await playAgain();
    expect(gamesOf(kim)).toEqual(["Anna 3", "Kim 3", "Pip 2"]);
  });

  it("but not with whoever joins on their phone after they have gone home", async () => {
    const { devices, playAgain } = await playedOnce("Kim", "Ana");
    await devices[1].do("leave");
    await devices[1].connect({ name: "Mo" });
    await playAgain();
    expect(gamesOf(devices[0])).toEqual(["Ana 1", "Kim 2", "Mo 1"]);
  });
});

describe("someone on a borrowed phone", () => {
  async function borrowing(phase) {
    const { evening, devices } = await playedOnce("Kim", "Ana");
    const [kim, dead] = devices;
    if (phase === "lobby") await kim.do("toLobby");
    if (phase === "playing") await kim.do("start");
    await dead.drop();
    const borrowed = await evening.join("borrowed", { name: "ana" });
    await borrowed.do("claim", { player: evening.idOf("Ana") });
    return { evening, kim, dead, borrowed };
  }

  it.each(["lobby", "playing", "over"])("gets their seat back with the host's word, in the phase %s", async (phase) => {
    const { evening, kim, borrowed } = await borrowing(phase);
    expect([evening.names, borrowed.seats]).toEqual([["Kim", "Ana"], []]);
    const [claim] = kim.heard.claims;
    expect(claim).toEqual({ person: borrowed.person, name: "ana", player: evening.idOf("Ana") });
    await kim.do("giveSeat", claim);
    expect([evening.names, borrowed.seats, kim.heard.claims]).toEqual([["Kim", "Ana"], [1], []]);
  });

  it("is still asking after a reload, and no longer once the seat's own phone is back", async () => {
    const { kim, dead, borrowed } = await borrowing("lobby");
    await borrowed.drop();
    await borrowed.connect();
    expect(kim.heard.claims).toHaveLength(1);
    await dead.connect();
    expect([kim.heard.claims, borrowed.heard.place.claim]).toEqual([[], ""]);
  });

  it("can be told no, and then sit as someone else", async () => {
    const { evening, kim, borrowed } = await borrowing("lobby");
    await kim.do("decline", { person: borrowed.person });
    expect(borrowed.heard.place.claim).toBe("");
    await borrowed.do("sit");
    expect(evening.names).toEqual(["Kim", "Ana", "ana 2"]);
  });

  it("sits under a number at once with a client that cannot be asked", async () => {
    const { evening } = await borrowing("lobby");
    await evening.join("stock", { name: "Ana", resume: undefined });
    expect(evening.names).toEqual(["Kim", "Ana", "Ana 2"]);
  });
});

describe("a phone whose seat has moved", () => {
  it.each([{ resume: true }, { resume: undefined }, { resume: undefined, sit: true }])(
    "watches when it joins with %j, past a lock, until it asks for a seat",
    async (options) => {
      const evening = new Evening();
      const [old, ana] = await evening.seat("Kim", "Ana");
      await old.drop();
      await evening.pass(20 * SECOND);
      const spare = await evening.join("spare", { name: "Kim" });
      await ana.do("giveSeat", { seat: 0, person: spare.person });
      await ana.do("settings", { locked: true });
      await old.connect(options);
      expect([evening.names, old.heard.you]).toEqual([["Kim", "Ana"], { seats: [], host: false }]);
      await old.do("sit");
      expect([evening.names, old.heard.you.host]).toEqual([["Kim", "Ana", "Kim 2"], false]);
    },
  );
});

describe("links from a shared phone", () => {
  async function sharing(...guests) {
    const evening = new Evening();
    const [phone] = await evening.seat("Kim");
    for (const name of guests) await phone.do("addPlayer", { name });
    return { evening, phone, linkFor: (name) => phone.link({ player: evening.idOf(name) }) };
  }

  it("move a guest's seat and nothing else, although the host has stood up", async () => {
    const { evening, phone, linkFor } = await sharing("Mo");
    await phone.do("stand", { seat: 0 });
    const mo = await evening.join("Mo", { transfer: await linkFor("Mo") });
    await mo.connect();
    expect([mo.heard.you, phone.heard.you]).toEqual([
      { seats: [1], host: false },
      { seats: [], host: true },
    ]);
    await phone.do("remove", { player: evening.idOf("Mo") });
  });

  it("work side by side, and a new one voids only the same player's last", async () => {
    const { evening, linkFor } = await sharing("Mo", "Ana");
    const [voided, forAna, forMo] = [await linkFor("Mo"), await linkFor("Ana"), await linkFor("Mo")];
    expect(await evening.device("late", { transfer: voided }).connect()).toBe("badTransfer");
    expect((await evening.join("Mo", { transfer: forMo })).seats).toEqual([1]);
    expect((await evening.join("Ana", { transfer: forAna })).seats).toEqual([2]);
  });

  it("take the hosting along with the host's own seat", async () => {
    const { evening, phone, linkFor } = await sharing("Mo");
    const tablet = await evening.join("tablet", { transfer: await linkFor("Kim") });
    expect([tablet.heard.you.host, phone.heard.you]).toEqual([true, { seats: [1], host: false }]);
  });

  it("run out after ten minutes", async () => {
    const { evening, linkFor } = await sharing("Mo");
    const transfer = await linkFor("Mo");
    await evening.pass(600 * SECOND);
    expect(await evening.device("Mo", { transfer }).connect()).toBe("badTransfer");
  });
});

describe("someone who leaves a game and asks for the next", () => {
  it.each([["takeBack"], []])("is seated once, after %s", async (...messages) => {
    const evening = new Evening(SHORT);
    const [kim, ana] = await evening.start("Kim", "Ana");
    for (const type of ["leave", "sit", ...messages]) await ana.do(type);
    await evening.finish();
    expect([evening.names, ana.seats, kim.heard.waiting]).toEqual([["Kim", "Ana"], [1], []]);
  });
});

it("shows everyone the queue as waiters drop and return", async () => {
  const evening = new Evening();
  const [, ana] = await evening.start("Kim", "Ana");
  const [mo, lee] = await evening.seat("Mo", "Lee");
  for (const late of [mo, lee]) await late.do("sit");
  await mo.drop();
  expect(ana.heard.waiting).toEqual(["Lee"]);
  await mo.connect();
  expect(ana.heard.waiting).toEqual(["Mo", "Lee"]);
});

it("remembers only so many of those who stood up without playing", async () => {
  const evening = new Evening();
  const [kim] = await evening.seat("Kim");
  for (let guest = 0; guest < 200; guest++) {
    await kim.do("addPlayer", { name: `Guest ${guest}` });
    await kim.do("stand", { seat: 1 });
  }
  expect(evening.disk.data.players).toHaveLength(65);
});

describe("a name that only looks like a taken one", () => {
  const secondName = async (first, second) => {
    const evening = new Evening();
    await evening.join("Kim", { name: first });
    await evening.join("other", { name: second });
    return evening.names[1];
  };

  it.each([
    ["Sam", "Sam\u2800"],
    ["Sam", "\u2800Sam \u200b"],
    ["Sam Lee", "Sam\u2800Lee"],
    ["Sam Lee", "Sam\u3164Lee"],
    ["Sam", "S\u0430m"],
    ["Sam", "\u0405AM"],
    ["Kim", "\u039aim"],
    ["Alex", "AIex"],
    ["Zoë", "Zo\u0451"],
  ])("is numbered: %j and %j", async (first, second) => expect(await secondName(first, second)).toBe(`${second} 2`));

  it.each([
    ["Zoë", "Zoe"],
    ["Ann A", "Anna"],
    ["Eli", "Ell"],
    ["Маша", "Миша"],
    ["李明", "李朋"],
    ["🎲", "🎯"],
  ])("is not %j beside %j", async (first, second) => expect(await secondName(first, second)).toBe(second));

  it("is numbered when a player takes it later", async () => {
    const evening = new Evening();
    const [, ana] = await evening.seat("Kim", "Ana");
    await ana.do("rename", { name: "K\u0456m" });
    expect(evening.names).toEqual(["Kim", "K\u0456m 2"]);
  });
});
