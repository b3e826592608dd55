import { once } from "node:events";
import { intentByKey, range } from "@dice-night/engine";
import { dicen } from "@dice-night/engine/dicen";
import { tenThousand } from "@dice-night/engine/ten-thousand";
import express from "express";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { odds } from "../../src/cli/odds.ts";
import { analysisRoutes } from "../../src/http/analysis.ts";
import { answerError } from "../../src/http/errors.ts";
import { Limits } from "../../src/limits/limits.ts";
import { CAPACITY } from "../../src/solving/capacity.ts";
import { createSolving } from "../../src/solving/index.ts";
import { oddsAt, recordOf, SLOWEST, TEAM_RULES, upload, whenReady } from "../support/analysis.ts";
import { until } from "../support/client.ts";

const TEAM_BYTES = 2 ** 14 * 8;

describe("solving", () => {
  async function solvingWith(limits) {
    const solving = createSolving({ ...CAPACITY, ...limits });
    const addresses = new Limits({ rateLimits: false, trustedProxies: 1 });
    const routes = analysisRoutes(solving.analyst, addresses);
    const http = express().use("/api", routes, answerError(addresses)).listen(0, "127.0.0.1");
    await once(http, "listening");
    const threads = new Set();
    const track = (thread) => threads.add(thread.once("exit", () => threads.delete(thread)));
    process.on("worker", track);
    onTestFinished(async () => {
      process.off("worker", track);
      http.close();
      await solving.close();
    });
    const startOf = (rules) => dicen.start(dicen.readRules(rules), 4);
    /** The names of the tables that were told of a finished solve, in order. */
    const ready = [];
    const tableAt = (address, name = address) =>
      solving.advisorFor(
        () => address,
        () => ready.push(name),
      );
    const tables = new Map();
    /** Each rule set is played at a table of its own, all behind one address. */
    const hasExpert = (rules) => {
      if (!tables.has(rules)) tables.set(rules, tableAt("home"));
      return tables.get(rules).prepare(dicen, startOf(rules).rules, 4, true) === "ready";
    };
    return { solving, threads, startOf, hasExpert, tableAt, ready, url: `http://127.0.0.1:${http.address().port}` };
  }

  describe("of highlights", () => {
    const from = (address, signal = new AbortController().signal) => ({ address, signal });

    /** A record to be loaded, which counts its loads. */
    const stored = (record) => vi.fn(async () => Buffer.from(JSON.stringify(record)));

    it("loads a finished game once for a whole table, and for those who come later", async () => {
      const { analyst } = (await solvingWith({})).solving;
      const load = stored(recordOf({}));
      const answers = await Promise.all(range(30).map((phone) => analyst.highlights("game", load, from(`${phone}`))));
      answers.push(await analyst.highlights("game", load, from("late")));
      expect([new Set(answers).size, load.mock.calls.length]).toEqual([1, 1]);
    });

    it("answers the others when the first asker hangs up", async () => {
      const { analyst } = (await solvingWith({})).solving;
      const load = stored(recordOf({}));
      const first = new AbortController();
      const asking = [first.signal, undefined, undefined].map((signal) =>
        analyst.highlights("game", load, from("home", signal)),
      );
      first.abort();
      expect((await Promise.allSettled(asking)).map(({ status }) => status)).toEqual([
        "rejected",
        "fulfilled",
        "fulfilled",
      ]);
      expect(load).toHaveBeenCalledTimes(2);
    });

    it("gives an unfinished game no awards, and that answer to nobody who asks after its end", async () => {
      const { analyst } = (await solvingWith({})).solving;
      const record = recordOf({});
      const answers = await Promise.all(
        [{ ...record, moves: record.moves.slice(0, -1) }, record].map((each) =>
          analyst.highlights("game", stored(each), from("home")),
        ),
      );
      expect(answers.map((json) => JSON.parse(json).awards.length > 0)).toEqual([false, true]);
    });

    it("tells all at once to ask again while a large solve is pending", async () => {
      const { analyst } = (await solvingWith({})).solving;
      const load = stored(recordOf(TEAM_RULES[0]));
      const asking = () => analyst.highlights("game", load, from("home"));
      expect([await Promise.all([asking(), asking()]), load.mock.calls.length]).toEqual([[null, null], 1]);
      await expect.poll(asking, { timeout: 60_000 }).toContain("awards");
    });
  });

  it("solves Dice 10,000 for the coach off the event loop, and not behind a large solve", async () => {
    const { startOf, tableAt, ready } = await solvingWith({});
    tableAt("home", "large").prepare(dicen, startOf(SLOWEST).rules, 4, true);
    const [table, position] = [tableAt("home", "small"), tenThousand.start(tenThousand.readRules({}), 1)];
    table.prepare(tenThousand, position.rules, 1, true);
    expect(table.advice(tenThousand, position, 0)).toBeNull();
    await until(() => ready.length > 0);
    expect(ready).toEqual(["small"]);
    expect(table.advice(tenThousand, position, 0)).not.toBeNull();
  });

  it("makes no expert's move and gives no advice until a large solve is ready, and then says so", async () => {
    const { startOf, hasExpert, tableAt, ready } = await solvingWith({});
    const [table, position] = [tableAt("home"), startOf(TEAM_RULES[0])];
    expect(table.prepare(dicen, position.rules, 4, true)).toBe("solving");
    expect(() => table.botMove(dicen, position, 0, "expert")).toThrow("before its solve");
    expect(table.advice(dicen, position, 0)).toBeNull();
    await until(() => ready.length > 0);
    expect(hasExpert({ ...TEAM_RULES[0], rounds: 2, sevenToGo: "retry" })).toBe(true);
    expect(intentByKey(dicen, position, 0, table.advice(dicen, position, 0).choices[0].key)).toBeDefined();
  });

  it("drops the solves of games that were abandoned, the one under way too", async () => {
    const { startOf, hasExpert, tableAt, ready, threads } = await solvingWith({});
    const fickle = tableAt("fickle");
    const [first, second, wanted] = TEAM_RULES;
    for (const rules of [first, second]) fickle.prepare(dicen, startOf(rules).rules, 4, true);
    fickle.release();
    tableAt("other").prepare(dicen, startOf(wanted).rules, 4, true);
    await until(() => ready.length > 0 && threads.size === 0);
    expect([first, second, wanted].map(hasExpert)).toEqual([false, false, true]);
  });

  it("finishes a solve that another table still waits for", async () => {
    const { startOf, tableAt, ready } = await solvingWith({});
    const tables = [tableAt("fickle"), tableAt("other")];
    for (const table of tables) table.prepare(dicen, startOf(TEAM_RULES[0]).rules, 4, true);
    tables[0].release();
    await until(() => ready.length > 0);
    expect(ready).toEqual(["other"]);
  });

  it("serves another address before the second table of one that has just been served", async () => {
    const { startOf, tableAt, ready } = await solvingWith({});
    for (const [index, address] of ["busy", "busy", "other"].entries())
      tableAt(address).prepare(dicen, startOf(TEAM_RULES[index]).rules, 4, true);
    await until(() => ready.length === 3);
    expect(ready).toEqual(["busy", "other", "busy"]);
  });

  it("serves a game before the lobby, where each address has only so much room", async () => {
    const { hasExpert, url } = await solvingWith({ largeSolves: 2 });
    const asked = [];
    for (const rules of [SLOWEST, SLOWEST, ...TEAM_RULES.slice(1)]) asked.push((await oddsAt(url, rules)).status);
    expect(asked).toEqual([202, 202, 202, 503]);
    expect((await upload(url, recordOf(TEAM_RULES[0]))).status).toBe(503);
    const elsewhere = { headers: { "X-Forwarded-For": "198.51.100.1" } };
    const query = new URLSearchParams({ game: "dicen", rules: JSON.stringify(TEAM_RULES[2]) });
    expect((await fetch(`${url}/api/odds?${query}`, elsewhere)).status).toBe(202);
    await until(() => hasExpert(TEAM_RULES[0]));
    expect((await oddsAt(url, SLOWEST)).status).toBe(202);
    expect((await oddsAt(url, {})).status).toBe(200);
    expect((await upload(url, recordOf(TEAM_RULES[0]))).status).toBe(200);
  });

  it("takes up again a solve that a game cut short", async () => {
    const { hasExpert, url } = await solvingWith({});
    await oddsAt(url, TEAM_RULES[1]);
    await until(() => hasExpert(TEAM_RULES[0]));
    const { body } = await whenReady(() => oddsAt(url, TEAM_RULES[1]));
    expect(body).toEqual(odds("dicen", [JSON.stringify(TEAM_RULES[1])]).json);
  });

  it("lets neither reviews nor other games push out what a game uses", async () => {
    const { hasExpert, startOf, tableAt, threads, url } = await solvingWith({
      playBytes: TEAM_BYTES,
      spareBytes: TEAM_BYTES,
      idleMs: 0,
    });
    const [played, ...others] = TEAM_RULES;
    await until(() => hasExpert(played));
    for (const rules of others) expect((await whenReady(() => upload(url, recordOf(rules)))).status).toBe(200);
    await until(() => threads.size === 0);
    expect(tableAt("home").prepare(dicen, startOf(others[0]).rules, 4)).toBe("noRoom");
    await new Promise(setImmediate);
    expect([threads.size, hasExpert(played)]).toEqual([0, true]);
  });

  it("gives the room of a game that has stopped to a new one", async () => {
    const { hasExpert } = await solvingWith({ playBytes: TEAM_BYTES, spareBytes: 1, givesWayMs: 50 });
    await until(() => hasExpert(TEAM_RULES[0]));
    await until(() => hasExpert(TEAM_RULES[1]));
    expect(hasExpert(TEAM_RULES[0])).toBe(false);
  });

  it("holds no thread and no solution once idle", async () => {
    const { threads, hasExpert, ready, url } = await solvingWith({ keepMs: 1, idleMs: 50 });
    hasExpert(TEAM_RULES[0]);
    await until(() => ready.length > 0);
    await oddsAt(url, {});
    expect(threads.size).toBeGreaterThan(0);
    await until(() => threads.size === 0);
    expect(hasExpert(TEAM_RULES[0])).toBe(false);
  });

  it("refuses uploads beyond its room, and takes them again afterwards", async () => {
    const { url } = await solvingWith({ quickJobs: 1 });
    const answers = await Promise.all(range(4).map(() => upload(url, recordOf({}))));
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200, 503]));
    expect((await upload(url, recordOf({}))).status).toBe(200);
  });

  it("ends a solve under way on closing", async () => {
    const { solving, threads, hasExpert } = await solvingWith({});
    hasExpert(SLOWEST);
    await until(() => threads.size === 1);
    await solving.close();
    expect([hasExpert(SLOWEST), threads.size]).toEqual([false, 0]);
  });
});
