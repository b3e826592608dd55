import { gameById } from "@dice-night/engine";
import { describe, expect, it, vi } from "vitest";
import firstFormat from "./fixtures/your-games-v1.json";
import withKeys from "./fixtures/your-games-v1-keys.json";
import { readGamesFile } from "./games-file.ts";
import { writeGamesFile } from "./games-file-writing.ts";
import { gainsOf, merge } from "./merging.ts";

vi.hoisted(() => vi.stubGlobal("addEventListener", () => {}));

const text = JSON.stringify(firstFormat, null, 2);

const read = (content) => readGamesFile(Buffer.from(content));

/** A record's rules are read with every option, also those that its writer left out. */
const withAllOptions = (file) => ({
  ...file,
  records: file.records.map(({ record, ...rest }) => ({
    ...rest,
    record: { ...record, rules: gameById(record.game).readRules(record.rules) },
  })),
});

function readChanged(change) {
  const file = structuredClone(firstFormat);
  change(file);
  return read(JSON.stringify(file));
}

describe("an export", () => {
  it("of the first format opens whole, and is written back the same", () => {
    const { lists, records } = read(text);
    const { games, bests, runs, ruleSets, days, entropy, tables } = firstFormat;
    expect(lists).toMatchObject({ history: games, bests, runs, ruleSets, days, entropy });
    expect(lists.tableTokens.map(({ token }) => token)).toEqual(tables.flatMap(({ tokens }) => tokens));
    expect(records).toEqual(withAllOptions(firstFormat).records);
    expect(JSON.parse(writeGamesFile(read(text), tables))).toEqual({
      ...withAllOptions(firstFormat),
      people: [],
      entropy: expect.anything(),
    });
  });

  it("with people and a table's key opens whole", () => {
    expect(JSON.parse(writeGamesFile(read(JSON.stringify(withKeys)), withKeys.tables))).toEqual(
      withAllOptions(withKeys),
    );
  });

  it("holds no token or code that it is not given", () => {
    const written = writeGamesFile(read(text), []);
    for (const key of firstFormat.tables.flatMap(({ code, tokens }) => [code, ...tokens]))
      expect(written).not.toContain(key);
  });

  it("holds no entropy but what its records show", () => {
    const shown = firstFormat.records.flatMap(({ record }) => record.fairness?.entropy ?? []);
    const used = firstFormat.entropy.filter(({ value }) => shown.includes(value));
    expect([used.length, firstFormat.entropy.length]).toEqual([1, 2]);
    expect(JSON.parse(writeGamesFile(read(text), [])).entropy).toEqual(used);
  });

  it("opens as Windows saves it", () => {
    const marked = `\ufeff${text.replaceAll("\n", "\r\n")}`;
    for (const bytes of [marked, Buffer.from(marked, "utf16le"), Buffer.from(marked, "utf16le").swap16()]) {
      expect(read(bytes)).toEqual(read(text));
    }
  });

  it("has its results replayed", () => {
    expect(readChanged(({ games }) => games[1].result.scores.fill(0))).toEqual(read(text));
  });

  it("has a day's score replayed too", () => {
    const { id, result } = firstFormat.games[0];
    const { days } = readChanged(({ days }) => Object.assign(days[0], { gameId: id, score: -1 })).lists;
    expect(days[0].score).toBe(result.scores[0]);
  });

  it.each([
    ["newer", (file) => file.version++],
    ["newer", ({ records }) => Object.assign(records[1].record.rules, { jokers: true })],
    ["newer", ({ records }) => Object.assign(records[1].record.rules, { tiles: "fifteen" })],
    ["damaged", ({ records }) => records[1].record.moves.shift()],
    ["damaged", (file) => delete file.tables],
    ["damaged", ({ games }) => games[0].seats.push(7)],
    ["damaged", ({ games }) => Object.assign(games[0], { id: "../KWMP" })],
    ["damaged", ({ games }) => Object.assign(games[0], { accuracy: { 0: 67 } })],
    ["damaged", ({ games }) => Object.assign(games[0], { aliases: [] })],
    ["damaged", ({ tables }) => Object.assign(tables[0], { tokens: ["short"] })],
  ])("is refused as %s: %#", (fault, change) => expect(readChanged(change)).toBe(fault));
});

describe("merging", () => {
  const past = (id, endedAt, more) => ({
    id,
    game: "dicen",
    endedAt,
    players: ["Kim", "Ana"],
    winners: [0],
    seats: [0],
    ...more,
  });
  const best = (id, score) => ({ player: "Kim", ruleSet: "dicen []", best: { id, score }, recent: [{ id, score }] });
  const day = (gameId) => ({ date: "2027-01-01", score: 60, gameId, counted: true });
  const table = (code, seats) => ({ code, seats, standing: false });

  const phone = {
    history: [past("both", 30, { accuracy: { 0: 0.5 } }), past("a", 20)],
    bests: [best("a", 9)],
    runs: ["a 0"],
    people: [],
    ruleSets: [{ name: "Ours", game: "dicen", rules: { rounds: 2, lucky: true } }],
    days: [day("a")],
    entropy: [{ commitment: "1", value: "a" }],
    begunDays: [],
    tables: [table("BBBB", [0]), table("CCCC", [])],
    tableTokens: [],
    sheets: [],
  };
  const tablet = {
    history: [past("both", 31, { seats: [1], accuracy: { 1: 1 } }), past("b", 10)],
    bests: [best("b", 7)],
    runs: ["b 0"],
    people: [{ name: "Ana", isOwner: false }],
    ruleSets: [{ name: "Ours", game: "dicen", rules: { rounds: 3 } }],
    days: [day("b")],
    entropy: [{ commitment: "1", value: "b" }],
    begunDays: [],
    tables: [table("BBBB", [1]), table("CCCC", [0]), table("DDDD", [0])],
    tableTokens: ["BBBB", "CCCC", "DDDD"].map((code) => ({ code, token: "tablet", inUse: true })),
    sheets: [],
  };
  const merged = merge(phone, tablet);

  it("gives the same games, bests and days in either direction", () => {
    for (const { history, bests, days, runs, entropy } of [merged, merge(tablet, phone)]) {
      expect(history).toEqual([
        past("both", 30, { seats: [0, 1], accuracy: { 0: 0.5, 1: 1 } }),
        past("a", 20),
        past("b", 10),
      ]);
      expect(bests).toMatchObject([{ best: { score: 7 }, recent: [{ id: "a" }, { id: "b" }] }]);
      expect([days, runs.length, entropy.length]).toEqual([[day("b")], 2, 2]);
    }
    expect(gainsOf(phone, merged)).toEqual({
      games: 1,
      sheets: 0,
      challenges: 0,
      bests: 1,
      ruleSets: 1,
      days: 1,
      tables: 3,
    });
  });

  it("changes nothing the second time, and makes no doubles on the way back", () => {
    expect(merge(merged, tablet)).toEqual(merged);
    expect(merge(merged, merge(tablet, merged))).toEqual(merged);
    expect(Object.values(gainsOf(merged, merge(merged, tablet)))).toEqual([0, 0, 0, 0, 0, 0, 0]);
  });

  it("joins the challenges of one game, through a file and without doubles", () => {
    const having = (...challengers) => ({ ...phone, tables: [], history: [past("a", 20, { challengers })] });
    const [ana, mo] = ["Ana", "Mo"].map((name) => ({ mark: name, name, score: 9, link: `to-${name}` }));
    const own = having({ ...ana, name: "", link: "unsigned" });
    const imported = read(writeGamesFile({ lists: having(mo, ana), records: [] }, [])).lists;
    const both = merge(own, imported);
    expect(both.history[0].challengers).toEqual([ana, mo]);
    expect(gainsOf(own, both)).toMatchObject({ games: 0, challenges: 1 });
    expect(merge(both, imported)).toEqual(both);
  });

  it("keeps both rule sets of one name", () => {
    expect(merged.ruleSets.map(({ name, rules }) => [name, rules.rounds])).toEqual([
      ["Ours", 2],
      ["Ours 2", 3],
    ]);
  });

  it("stays in its own seat, and takes the other's where it has none", () => {
    expect(merged.tableTokens.map(({ code, inUse }) => `${code} ${inUse}`)).toEqual([
      "BBBB false",
      "CCCC true",
      "DDDD true",
    ]);
  });
});
