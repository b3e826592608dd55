import { gameById, range } from "@dice-night/engine";
import { randomGame } from "@dice-night/engine/test-kit";
import { afterEach, describe, expect, it, vi } from "vitest";
import { newProfile, visitWith } from "../../test/device.ts";
import firstRelease from "./fixtures/storage-v1.json";
import withChallengers from "./fixtures/storage-v1-challengers.json";
import withHistory from "./fixtures/storage-v1-history.json";
import withLanguages from "./fixtures/storage-v1-languages.json";

const game = gameById("dicen");
const goGo = game.readRules({ goal: "goGo" });

function refuse() {
  throw new Error("Refused");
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

  it("shows a ban's names until it is lifted, and keeps those that were played under", async () => {
    const device = await visitWith(withHistory);
    const { id, players } = device.pastGames.value[1];
    device.rememberAliases(id, ["Nudge", "Tally", "Pip"]);
    device.rememberAccuracy(id, [0.5]);
    expect(device.pastGames.value[1].players).toEqual(["Kim", "Tally", "Pip"]);
    expect(device.lists.value.history[1].players).toEqual(players);
    device.rememberAliases(id, players);
    expect(device.pastGames.value[1].players).toEqual(players);
  });

  it("notes a challenger's game once, however often its link is opened", async () => {
    const device = await visitWith(withHistory);
    const { id } = device.pastGames.value[0];
    for (const name of ["", "Ana", "Ana", ""]) device.rememberChallengers(id, [{ mark: "a", name, score: 9 }]);
    expect(device.pastGames.value[0].challengers).toEqual([{ mark: "a", name: "Ana", score: 9 }]);
  });

  it("moves the earlier lists once, so that what is deleted stays deleted", async () => {
    const profile = newProfile(withHistory);
    const first = await profile.visit();
    first.forgetBest(first.personalBests.value[0]);
    await first.settle();
    expect([...profile.texts.keys()].map((key) => key.split(":")[1])).toEqual([
      "bots",
      "preferences",
      "rules",
      "seed",
      "token",
    ]);
    expect((await profile.visit()).lists.value).toEqual({ ...first.lists.value, bests: [] });
  });

  it("shows the earlier lists, and leaves them where they are, while the database is blocked", async () => {
    const profile = newProfile(withHistory);
    const blocked = vi.spyOn(profile.indexedDB, "open").mockImplementation(refuse);
    const device = await profile.visit();
    expect([device.pastGames.value.length, device.isStorageRefused.value]).toEqual([3, true]);
    blocked.mockRestore();
    expect((await profile.visit()).lists.value).toEqual(device.lists.value);
  });

  it("drops no game, challenger, run or entropy, however many there are", async () => {
    const { record, position } = randomGame(1, { game: "dicen", rules: { goal: "goGo" }, seatCount: 1 });
    const profile = newProfile(firstRelease);
    const device = await profile.visit();
    for (const at of range(1001)) {
      device.rememberGame(`${at}`, game, record, position, [0]);
      device.entropyFor(`${at}`);
    }
    for (const at of range(101)) device.countRun(`${at}`, game, record, position, 0);
    device.rememberChallengers(
      "first",
      range(101).map((at) => ({ mark: `${at}`, name: "", score: 9 })),
    );
    await device.settle();
    const { history, entropy, runs } = (await profile.visit()).lists.value;
    expect([history, entropy, runs, history.at(-1).challengers].map(({ length }) => length)).toEqual([
      1002, 1002, 101, 101,
    ]);
  });

  it("keeps what two tabs change at once, and shows it in both", async () => {
    const profile = newProfile();
    const tabs = [await profile.visit(), await profile.visit()];
    for (const [at, tab] of tabs.entries()) tab.saveRuleSet({ name: `${at}`, game, rules: goGo });
    for (const tab of tabs) await expect.poll(() => tab.ruleSetsOf(game).map(({ name }) => name)).toEqual(["0", "1"]);
  });

  it("stores a refused change with the next one", async () => {
    const profile = newProfile();
    const device = await profile.visit();
    const full = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(refuse);
    device.saveRuleSet({ name: "Ours", game, rules: goGo });
    expect([await device.settle(), device.ruleSetsOf(game).length]).toEqual([false, 1]);
    full.mockRestore();
    device.rememberTable("KWMP", {});
    await device.settle();
    expect((await profile.visit()).ruleSetsOf(game)).toHaveLength(1);
  });

  it("stores nothing of a change whose other work fails", async () => {
    const profile = newProfile(firstRelease);
    const device = await profile.visit();
    const before = device.lists.value;
    await expect(device.changeListsWith(() => device.NO_LISTS, refuse)).rejects.toThrow("Refused");
    expect([device.lists.value, (await profile.visit()).lists.value]).toEqual([before, before]);
  });

  it("keeps its seats, however many tables it visits after them", async () => {
    const device = await visitWith(withHistory);
    device.rememberTable("WAIT", { watching: false });
    for (const letter of "BCDFGHJKL") device.rememberTable(letter.repeat(4), { watching: true });
    expect(device.openTables.value.map(({ code }) => code[0]).join("")).toBe("LKJHGFDCWRK");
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

  it("never writes over a newer version", async () => {
    const newer = { version: 2, value: { name: "Kim" } };
    const profile = newProfile({ "dice-night:preferences": newer });
    const device = await profile.visit();
    device.prefer({ name: "Ana" });
    expect([device.preferences.value.name, profile.raw("preferences")]).toEqual(["Ana", newer]);
    expect(device.isStorageRefused.value).toBe(false);
  });

  it("keeps changes for the visit when the storage is full", async () => {
    const profile = newProfile(firstRelease);
    profile.localStorage.setItem = refuse;
    const device = await profile.visit();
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
    device.noteRenamed("Kim", "Kimberly", false);
    device.noteRenamed("Ana", "Anna", false);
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
