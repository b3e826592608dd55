import { gameById, range } from "@dice-night/engine";
import { randomGame } from "@dice-night/engine/test-kit";
import { afterEach, describe, expect, it, vi } from "vitest";
import firstRelease from "./fixtures/storage-v1.json";
import withChallengers from "./fixtures/storage-v1-challengers.json";
import withHistory from "./fixtures/storage-v1-history.json";
import withLanguages from "./fixtures/storage-v1-languages.json";

const game = gameById("dicen");
const goGo = game.readRules({ goal: "goGo" });

/** The device's modules, as a page loads them over this storage. */
async function visitWith(entries, overrides = {}) {
  const texts = new Map(Object.entries(entries).map(([key, value]) => [key, JSON.stringify(value)]));
  vi.stubGlobal("localStorage", {
    getItem: (key) => texts.get(key),
    setItem: (key, text) => texts.set(key, text),
    removeItem: (key) => texts.delete(key),
    ...overrides,
  });
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("history", { replaceState: () => {} });
  vi.stubGlobal("navigator", {});
  vi.resetModules();
  const modules = [
    import("./identity.ts"),
    import("./entropy.ts"),
    import("./open-tables.ts"),
    import("./preferences.ts"),
    import("./past-games.ts"),
    import("./bests.ts"),
    import("./stored.ts"),
    import("./next-game.ts"),
    import("./belongings.ts"),
    import("./aliases.ts"),
    import("./challengers.ts"),
    import("./owner.ts"),
    import("./people.ts"),
  ];
  const raw = (name) => JSON.parse(texts.get(`dice-night:${name}`));
  return Object.assign({ raw, texts }, ...(await Promise.all(modules)));
}

afterEach(() => vi.unstubAllGlobals());

describe("what the browser keeps", () => {
  it("opens what the first release stored", async () => {
    const device = await visitWith(firstRelease);
    expect(device.deviceToken()).toBe(firstRelease["dice-night:token"].value);
    expect(device.preferences.value).toMatchObject({ name: "Kim", sound: false, fast: true });
    expect(device.rememberedRules(game)).toMatchObject({ lucky: true, rounds: 2 });
    expect(device.sentEntropy.current.value).toEqual([{ commitment: "c0ffee", value: "5eed" }]);
    expect(device.openTable("KWMP").seats).toEqual([1]);
    expect(device.pastGames.value).toMatchObject([{ id: "first", seats: [0] }]);
    expect(device.personalBest(game, goGo, "Kim").best.score).toBe(14);
  });

  it("opens a history, with the earlier list of games and an imported seat", async () => {
    const device = await visitWith(withHistory);
    expect(device.preferences.value).toMatchObject({ animal: "owl", colour: "violet" });
    expect(device.rememberedBots("tenThousand")).toEqual({ count: 2, level: "casual" });
    expect(device.pastGames.value).toMatchObject([
      { rules: { goal: "goGo" }, result: { scores: [10], unit: "throws" } },
      { bots: [null, null, "easy"], accuracy: { 0: 1 } },
      { id: "earlier", result: { places: [1, 2] } },
    ]);
    expect(device.tokenAt("KWMP")).toBe(firstRelease["dice-night:token"].value);
    expect(device.tokenAt("RDJP")).toBe(withHistory["dice-night:token"].value);
  });

  it("opens challengers, aliases and the coach's switch", async () => {
    const device = await visitWith(withChallengers);
    expect(device.preferences.value.coachAfter).toBe(true);
    expect(device.pastGames.value).toMatchObject([
      {
        challengers: [
          { name: "Ana", score: 12 },
          { name: "", score: 9 },
        ],
      },
      { players: ["Kim", "Tally", "Pip"] },
    ]);
  });

  it("opens the two languages, and which tables hide their codes", async () => {
    const device = await visitWith(withLanguages);
    expect(device.preferences.value).toMatchObject({ name: "Kim", language: "nl", tvLanguage: "fr" });
    expect(device.openTables.value).toMatchObject([
      { code: "KWMP", codeHidden: true },
      { code: "RDJP", codeHidden: false, watching: true },
    ]);
  });

  it("drops the tables that are older than an expired one, but no imported seat", async () => {
    const device = await visitWith(withHistory);
    for (const code of ["BBBB", "CCCC", "DDDD"]) device.rememberTable(code, {});
    device.forgetExpired("CCCC");
    device.forgetExpired("CCCC");
    expect(device.openTables.value.map(({ code }) => code)).toEqual(["DDDD", "KWMP"]);
  });

  it("shows a ban's names until it is lifted, and keeps those that were played under", async () => {
    const device = await visitWith(withHistory);
    const { id, players } = device.pastGames.value[1];
    device.rememberAliases(id, ["Nudge", "Tally", "Pip"]);
    device.rememberAccuracy(id, [0.5]);
    expect(device.pastGames.value[1].players).toEqual(["Kim", "Tally", "Pip"]);
    expect([device.raw("history").value[1].players, device.belongings().games[1].players]).toEqual([players, players]);
    device.rememberAliases(id, players);
    expect(device.pastGames.value[1].players).toEqual(players);
  });

  it("notes a challenger's game once, however often its link is opened", async () => {
    const device = await visitWith(withHistory);
    const { id } = device.pastGames.value[0];
    for (const name of ["", "Ana", "Ana", ""]) device.rememberChallengers(id, [{ mark: "a", name, score: 9 }]);
    expect(device.pastGames.value[0].challengers).toEqual([{ mark: "a", name: "Ana", score: 9 }]);
  });

  it("keeps 500 games of 30 players in a million characters, out of an older page's reach", async () => {
    const { record, position } = randomGame(1, {
      game: "dicen",
      rules: { turns: "together", rounds: 1 },
      seatCount: 30,
    });
    const players = range(30).map((seat) => `${seat}`.padEnd(20, "W"));
    const party = { ...record, players, mascots: players.map(() => ({ animal: "octopus", colour: "violet" })) };
    const device = await visitWith(firstRelease);
    const facts = device.factsOf(game, party, position);
    device.gameHistory.update(() =>
      range(500).map((at) => ({ ...facts, id: `${at}`, endedAt: 1.71e12 + at, seats: [0] })),
    );
    device.rememberGame("latest", game, party, position, [0]);
    const ids = device.pastGames.value.map(({ id }) => id);
    expect([ids.length, ids[0], ids.at(-1)]).toEqual([500, "latest", "1"]);
    expect(device.texts.get("dice-night:history").length).toBeLessThan(1e6);
    expect(device.raw("games")).toEqual(firstRelease["dice-night:games"]);
  });

  it("takes back an import's writes when a later one is refused", async () => {
    const imported = (await visitWith(withHistory)).belongings();
    const device = await visitWith(firstRelease);
    const [texts, before, { setItem }] = [new Map(device.texts), device.belongings(), localStorage];
    localStorage.setItem = (key, text) => {
      if (key === "dice-night:tables") throw new Error("Quota exceeded");
      setItem(key, text);
    };
    expect(device.storeBelongings(imported)).toBeUndefined();
    expect([device.texts, device.belongings()]).toEqual([texts, before]);
  });

  it("keeps an imported seat after its table has left the list", async () => {
    const device = await visitWith(withHistory);
    for (const letter of "BCDFGHJK") device.rememberTable(letter.repeat(4), {});
    expect([device.openTable("KWMP"), device.tokenAt("KWMP")]).toEqual([
      undefined,
      firstRelease["dice-night:token"].value,
    ]);
    device.forgetTable("KWMP");
    expect(device.tokenAt("KWMP")).toBe(device.deviceToken());
  });

  it("loses only what it cannot read", async () => {
    const device = await visitWith({
      "dice-night:preferences": { version: 1, value: { name: "Kim", sound: "loud" } },
      "dice-night:tables": { version: 1, value: [null, { code: "KWMP", seats: [] }] },
      "dice-night:games": "not ours",
    });
    expect(device.preferences.value).toMatchObject({ name: "Kim", sound: true });
    expect(device.openTables.value).toEqual([{ code: "KWMP", seats: [], standing: false }]);
    expect(device.pastGames.value).toEqual([]);
  });

  it("keeps the fields and items of a newer page when it writes", async () => {
    const device = await visitWith({
      "dice-night:preferences": { version: 1, value: { name: "Kim", sound: "loud", animal: "fox" } },
      "dice-night:tables": { version: 1, value: [{ room: 7 }, { code: "KWMP", seats: [], rivals: ["Ana"] }] },
    });
    device.prefer({ name: "Ana" });
    device.rememberTable("KWMP", { seats: [1] });
    expect(device.raw("preferences").value).toEqual({ name: "Ana", sound: "loud", animal: "fox" });
    expect(device.raw("tables").value).toMatchObject([{ seats: [1], rivals: ["Ana"] }, { room: 7 }]);
  });

  it("never writes over a newer version", async () => {
    const newer = { version: 2, value: { name: "Kim" } };
    const device = await visitWith({ "dice-night:preferences": newer });
    device.prefer({ name: "Ana" });
    expect([device.preferences.value.name, device.raw("preferences")]).toEqual(["Ana", newer]);
    expect(device.isStorageRefused.value).toBe(false);
  });

  it("keeps changes for the visit when the storage is full", async () => {
    const setItem = () => {
      throw new Error("Quota exceeded");
    };
    const device = await visitWith(firstRelease, { setItem });
    device.prefer({ name: "Ana" });
    device.prefer({ fast: false });
    expect(device.preferences.value).toMatchObject({ name: "Ana", fast: false });
    expect(device.isStorageRefused.value).toBe(true);
  });

  it("gives two tabs the same entropy, but no two devices or commitments", async () => {
    const value = (await visitWith(firstRelease)).entropyFor("aa");
    const secondTab = await visitWith(firstRelease);
    expect(value).toMatch(/^[0-9a-f]{64}$/);
    expect(secondTab.entropyFor("aa")).toBe(value);
    expect(secondTab.entropyFor("bb")).not.toBe(value);
    expect((await visitWith({})).entropyFor("aa")).not.toBe(value);
  });
});

describe("personal bests", () => {
  const endWith = (score) => ({ ...game.start(goGo, 2), toMove: 0, scores: [score, 1] });

  async function afterScoring(score, extras = {}) {
    const device = await visitWith(firstRelease);
    const record = { rules: goGo, players: ["Kim", "Ana"], moves: [], ...extras };
    const remember = () => device.countRun("second", game, record, endWith(score), 0);
    remember();
    remember();
    const { best, recent } = device.personalBest(game, goGo, "Kim");
    return [best.score, recent.map((attempt) => attempt.score)];
  }

  it("keep the lowest result, and each game once", async () => {
    expect(await afterScoring(9)).toEqual([9, [9, 14]]);
    expect(await afterScoring(20)).toEqual([14, [20, 14]]);
  });

  it("can be deleted, and do not come back with another look at their game", async () => {
    const device = await visitWith({});
    const count = () => device.countRun("only", game, { rules: goGo, players: ["Kim"], moves: [] }, endWith(9), 0);
    count();
    const [kept] = device.personalBests.value;
    expect(device.rulesOfBest(kept).rules).toEqual(goGo);
    device.forgetBest(kept);
    count();
    expect(device.personalBests.value).toEqual([]);
  });

  it("pass over other rules, the coach, a pause, and moves made for the player", async () => {
    for (const extras of [
      { rules: { ...goGo, lucky: true } },
      { coached: true },
      { pausedRuns: [0] },
      { moves: [{ seat: 0, by: "standIn" }] },
      { moves: [{ seat: 0, by: "clock" }] },
    ]) {
      expect(await afterScoring(9, extras)).toEqual([14, [14]]);
    }
    expect(await afterScoring(9, { moves: [{ seat: 1, by: "standIn" }] })).toEqual([9, [9, 14]]);
  });
});

describe("a device's owner", () => {
  const stored = (values) =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [`dice-night:${name}`, { version: 1, value }]));
  const played = (...games) =>
    games.map((players, at) => ({
      id: `${at}`,
      game: "dicen",
      endedAt: at,
      players,
      winners: [0],
      seats: range(players.length),
    }));
  const best = (player, id, score) => ({
    player,
    ruleSet: 'dicen [["goal","goGo"]]',
    best: { id, score },
    recent: [{ id, score }],
  });
  const bestsOn = (device) => device.personalBests.value.map(({ player, best }) => `${player} ${best.score}`);

  const family = stored({
    preferences: { name: "Kim" },
    history: played(["Player"], ["Spieler"], ["Kimmy"], ["Ana", "Kim"], ["Ana"]),
    bests: [
      best("Ana", "4", 8),
      best("Kim", "3", 20),
      best("Kimmy", "2", 15),
      best("Spieler", "1", 12),
      best("Player", "0", 11),
    ],
  });

  it("is one person under every name and language, and whoever has sat beside them is another", async () => {
    const device = await visitWith(family);
    expect(bestsOn(device)).toEqual(["Ana 8", "Kim 11"]);
    expect(device.personalBest(game, goGo, "Joueur").recent.map(({ score }) => score)).toEqual([20, 15, 12, 11]);
    expect(device.namesIn(device.pastGames.value.map(device.withPeopleNamed))).toEqual(["Kim", "Ana"]);
  });

  it("deletes their best under all of their names", async () => {
    const device = await visitWith(family);
    device.forgetBest(device.personalBest(game, goGo, "Kim"));
    expect(bestsOn(device)).toEqual(["Ana 8"]);
  });

  it("keeps what they won on a shared phone through a change of name", async () => {
    const bests = [best("Ana", "0", 8), best("Kim", "0", 20)];
    const device = await visitWith(stored({ preferences: { name: "Kim" }, history: played(["Ana", "Kim"]), bests }));
    device.prefer({ name: "Kimberly" });
    expect(bestsOn(device)).toEqual(["Ana 8", "Kimberly 20"]);
  });

  it("gives a best back to someone who turns out to be another person", async () => {
    const bests = [best("Ana", "1", 8), best("Kim", "0", 20)];
    const device = await visitWith(stored({ preferences: { name: "Kim" }, history: played(["Kim"], ["Ana"]), bests }));
    expect(bestsOn(device)).toEqual(["Kim 8"]);
    device.noteOtherPerson("Ana");
    expect(bestsOn(device)).toEqual(["Ana 8", "Kim 20"]);
  });
});
