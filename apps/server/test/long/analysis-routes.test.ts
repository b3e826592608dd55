import { MAX_RECORD_BYTES, MAX_RECORD_MOVES, range, replay } from "@dice-night/engine";
import { highlightsOf } from "@dice-night/solver";
import { describe, expect, it } from "vitest";
import { review } from "../../src/cli/review.ts";
import { ask, oddsAt, recordOf, SLOWEST, TEAM_RULES, upload, whenReady } from "../support/analysis.ts";
import { fetchRecord, seatedTable, until } from "../support/client.ts";
import { sharedServer } from "../support/suite.ts";

describe("the built server", () => {
  const server = sharedServer();

  it("answers the odds of one board and of Dice 10,000 at the first asking", async () => {
    expect(await ask(`${server.url}/api/odds?game=dicen`)).toEqual({
      status: 200,
      body: { expectedPoints: expect.closeTo(15.4720578, 7), dicenChance: expect.closeTo(0.0648937, 7) },
    });
    expect((await oddsAt(server.url, {}, "tenThousand")).body.expectedTurn).toBeCloseTo(316.5891, 4);
  });

  it.each([
    ["lordOfTheBoard", 18.0037737, 0.0742628],
    ["twoVsTwo", 27.585993, 0.0146503],
  ])("solves %s in the background, once for any number of rounds", async (format, points, chance) => {
    expect(await oddsAt(server.url, { format })).toEqual({ status: 202, body: { pending: true } });
    const answer = await whenReady(() => oddsAt(server.url, { format }));
    expect(answer.body).toEqual({ expectedPoints: expect.closeTo(points, 7), dicenChance: expect.closeTo(chance, 7) });
    expect(await oddsAt(server.url, { format, rounds: 9 })).toEqual(answer);
  });

  it.each([
    ["", /Unknown game/],
    ["game=chess", /Unknown game "chess"/],
    ["game=dicen&rules={", /not valid JSON/],
    ["game=dicen&rules=[]", /must be an object/],
    ["game=dicen&rules={}&rules={}", /given once/],
    ['game=dicen&rules={"tiles":"many"}', /"tiles"/],
  ])("refuses the odds of %j", async (query, error) => {
    expect(await ask(`${server.url}/api/odds?${query}`)).toMatchObject({
      status: 400,
      body: { error: expect.stringMatching(error) },
    });
  });

  it.each(["dicen", "tenThousand"])("reviews a served game of %s, in which the expert lost nothing", async (game) => {
    const [kim] = await seatedTable(server, ["Kim"], { game, rules: game === "dicen" ? {} : { target: 2000 } });
    await kim.do("addBot", { level: "expert" });
    await kim.do("start");
    kim.autoplay();
    await until(() => kim.state.phase === "over");
    const record = await fetchRecord(server, kim.state.gameId);
    const served = await ask(`${server.url}/api/games/${record.id}/review`);
    expect(served.body.seats[1].lost).toBe(0);
    expect(served.body.moves).toHaveLength(record.moves.length);
    expect(await upload(server.url, record)).toEqual(served);
    expect(review(record).json).toEqual({ seats: served.body.seats.map(({ own: _own, ...seat }) => seat) });
    const highlights = await Promise.all(range(8).map(() => ask(`${server.url}/api/games/${record.id}/highlights`)));
    const replayed = replay(record);
    const body = highlightsOf(replayed, served.body, record.bots);
    expect(body.awards).not.toEqual([]);
    expect(highlights).toEqual(highlights.map(() => ({ status: 200, body })));
    await kim.close();
  });

  it("reviews a record that needs a large solve", async () => {
    const record = recordOf(TEAM_RULES[0]);
    expect((await upload(server.url, record)).status).toBe(202);
    expect((await whenReady(() => upload(server.url, record))).body.seats).toMatchObject(review(record).json.seats);
  });

  it("reviews the longest record", async () => {
    const miss = (at) => ({ seat: 0, type: "roll", count: 2, dice: [1, 2], at });
    const rules = { goal: "goGo", tiles: "even" };
    const record = { format: 1, game: "dicen", rules, players: ["Kim"], moves: range(MAX_RECORD_MOVES).map(miss) };
    const { body } = await upload(server.url, record);
    expect(body.seats).toMatchObject([{ luck: expect.closeTo(-MAX_RECORD_MOVES, 4), lost: 0 }]);
  });

  it("lets the coach speak once its solve is done, and ends the solve of a table that no longer needs it", async () => {
    const [kim] = await seatedTable(server, ["Kim"], { rules: SLOWEST });
    await kim.do("settings", { coach: true });
    await kim.do("start", { fill: true });
    await kim.do("abandon");
    await kim.do("settings", { coach: false });
    const [ana] = await seatedTable(server, ["Ana"], { rules: { format: "lordOfTheBoard", tiles: "easyPeasy" } });
    await ana.do("settings", { coach: true });
    await ana.do("start");
    await until(() => ana.last("advice"));
    // Both came from one address, so the first solve would have been finished before the second.
    expect((await upload(server.url, recordOf(SLOWEST))).status).toBe(202);
  });

  it("says what is wrong with a bad record, before any large solve", async () => {
    const record = recordOf(SLOWEST);
    const refusal = (status, error) => ({ status, body: { error: expect.stringMatching(error) } });
    const url = `${server.url}/api/review`;
    expect(await upload(server.url, { ...record, moves: record.moves.slice(1) })).toMatchObject(refusal(400, /Move 1/));
    expect(await ask(url, "")).toMatchObject(refusal(400, /not valid JSON/));
    expect(await ask(url, "{}")).toMatchObject(refusal(400, /no game record/));
    expect(await ask(url, " ".repeat(MAX_RECORD_BYTES + 1))).toMatchObject(refusal(413, /larger/));
    expect(await ask(url)).toMatchObject(refusal(405, /POST/));
    expect(await ask(`${server.url}/api/games/none/review`)).toMatchObject(refusal(404, /no game/));
    expect(await ask(`${server.url}/api/games/none/highlights`)).toMatchObject(refusal(404, /no game/));
  });
});
