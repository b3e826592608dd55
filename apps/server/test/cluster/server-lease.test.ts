import { JOIN_STATUS } from "@dice-night/protocol";
import { LONG } from "@dice-night/table/test-kit";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { fetchRecord, refusalOf, startedTable, until } from "../support/client.ts";
import { diceNight } from "../support/command.ts";
import { health } from "../support/operator.ts";
import { HOW_TO_GET, runOnPostgres, startPgBouncer, startPostgres, startRedis } from "../support/services.ts";
import { describeWith, ownServer } from "../support/suite.ts";

const PROGRAMS = ["initdb", "postgres", "pgbouncer", "redis-server"];

const expectHealth = (servers, statuses) => expect.poll(() => Promise.all(servers.map(health))).toEqual(statuses);

describeWith(PROGRAMS, HOW_TO_GET, "servers that share PostgreSQL through PgBouncer, without Redis", () => {
  let [postgres, pooler] = [null, null];
  beforeAll(async () => {
    postgres = await startPostgres();
    pooler = await startPgBouncer(postgres, "transaction");
  });
  afterAll(() => Promise.all([pooler?.stop(), postgres?.stop()]));

  async function inPlay(DATABASE_URL) {
    const env = { DATABASE_URL: DATABASE_URL ?? pooler.through(await postgres.newDatabase()) };
    const older = await ownServer(env);
    const [kim] = await startedTable(older, ["Kim"], { rules: LONG });
    await kim.move();
    return { env, older, kim };
  }

  it("hand over to the newer, while the older closes its sockets, is not ready and says why", async () => {
    const { env, older, kim } = await inPlay();
    const newer = await ownServer(env);
    await until(() => kim.closed);
    const answer = await fetch(`${older.url}/healthz`);
    expect([answer.status, (await answer.json()).error]).toEqual([503, expect.stringContaining("has taken over")]);
    expect(await refusalOf(kim.rejoin(older))).toBe(JOIN_STATUS.unavailable);
    await (await kim.rejoin(newer)).move();
    expect(await older.kill("SIGTERM")).toBe(0);
    expect(older.output.match(/has taken over/g)).toHaveLength(1);

    await newer.kill("SIGKILL");
    await newer.start();
    expect(await health(newer)).toBe(200);
    await (await kim.rejoin(newer)).move();
  });

  it("keep the older where the newer fails to start", async () => {
    const { env, older, kim } = await inPlay();
    expect((await diceNight([], { ...env, PORT: older.port })).stderr).toContain("is in use");
    expect((await runOnPostgres(env.DATABASE_URL, "select rank from server_lease")).rows).toEqual([{ rank: "1" }]);
    await kim.move();
  });

  it("take over from a frozen one, which neither plays nor loads a table when it wakes", async () => {
    const { env, older, kim } = await inPlay();
    const [idle] = await startedTable(older, ["Ana"], { rules: LONG });
    await idle.close();
    older.process.kill("SIGSTOP");
    kim.send("move", kim.nextMove());
    const newer = await ownServer(env);
    const [current, ana] = [await kim.rejoin(newer), await idle.rejoin(newer)];
    await current.move();
    const knocking = refusalOf(idle.rejoin(older));
    older.process.kill("SIGCONT");
    await until(() => kim.closed);
    expect([kim.state.moveCount, await knocking]).toEqual([1, JOIN_STATUS.unavailable]);
    await Promise.all([current.move(), ana.move()]);
    expect((await fetchRecord(newer, current.state.gameId)).moves).toEqual(current.shown.moves);
  });

  it("fall back on the older while the newer is silent, and no longer", async () => {
    const { env, older, kim } = await inPlay();
    const newer = await ownServer(env);
    const stale = await kim.rejoin(newer);
    await until(() => kim.closed);
    newer.process.kill("SIGSTOP");
    await expectHealth([older], [200]);
    await (await kim.rejoin(older)).move();
    newer.process.kill("SIGCONT");
    await until(() => stale.closed);
    await expectHealth([older, newer], [503, 200]);
    expect((await kim.rejoin(newer)).state.moveCount).toBe(2);
  });

  it("keep their places, and the newer its sockets, through an outage of the database", async () => {
    const own = await startPostgres();
    onTestFinished(() => own.stop());
    const { env, older, kim } = await inPlay(await own.newDatabase());
    const newer = await ownServer(env);
    const current = await kim.rejoin(newer);
    await until(() => kim.closed);
    await own.kill();
    await expectHealth([older, newer], [503, 503]);
    await own.start();
    await expectHealth([older, newer], [503, 200]);
    await current.move();
  });

  it("hand over to a cluster, whose processes hold the lease together", async () => {
    const { env, older, kim } = await inPlay();
    const redis = await startRedis();
    onTestFinished(() => redis.stop());
    const cluster = [];
    for (const _process of [1, 2]) cluster.push(await ownServer({ ...env, REDIS_URL: redis.url }));
    await until(() => kim.closed);
    await expectHealth([older, ...cluster], [503, 200, 200]);
    await (await kim.rejoin(cluster[0])).move();
  });
});
