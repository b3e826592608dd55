import { JOIN_STATUS } from "@dice-night/protocol";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { createTable, fetchRecord, Guest, refusalOf, until } from "../support/client.ts";
import { askMetrics, health, metric } from "../support/operator.ts";
import { Party } from "../support/party.ts";
import { freePort } from "../support/server.ts";
import { HOW_TO_GET, startNginx, startPostgres, startRedis } from "../support/services.ts";
import { describeWith, ownServer } from "../support/suite.ts";

const tablesOn = (server) => metric(server, "dice_night_tables");

describeWith(["initdb", "postgres", "redis-server", "nginx"], HOW_TO_GET, "a cluster behind nginx", () => {
  const shared = {};
  beforeAll(async () => {
    [shared.postgres, shared.redis] = await Promise.all([startPostgres(), startRedis()]);
  });
  afterAll(() => Promise.all(Object.values(shared).map((service) => service.stop())));

  /** Two processes that start together on an empty database. */
  async function startCluster() {
    const port = await freePort();
    const env = { DATABASE_URL: await shared.postgres.newDatabase(), REDIS_URL: shared.redis.url, TRUST_PROXY: "on" };
    const servers = await Promise.all(
      [1, 2].map((number) => ownServer({ ...env, PUBLIC_ADDRESS: `127.0.0.1:${port}/s${number}` })),
    );
    const nginx = await startNginx(
      port,
      servers.map((server) => server.port),
    );
    onTestFinished(() => nginx.stop());
    return { nginx, servers };
  }

  async function partyInCluster() {
    const cluster = await startCluster();
    const party = await Party.start(cluster.nginx, 4);
    await party.playsOn();
    const counts = await Promise.all(cluster.servers.map(tablesOn));
    const busiest = cluster.servers[counts.indexOf(Math.max(...counts))];
    return { ...cluster, party, busiest };
  }

  async function expectWhole({ party, servers }) {
    await party.playsOn();
    await expect
      .poll(async () => (await tablesOn(servers[0])) + (await tablesOn(servers[1])))
      .toBe(party.tables.length);
    await party.expectNothingLost();
  }

  it("answers any code on any process, with one owner however many ask at once", async () => {
    const { nginx, servers } = await startCluster();
    for (let tables = 1; tables <= 8; tables++) {
      const { code, token } = await createTable(nginx, { game: "tenThousand" });
      const guests = await Promise.all(
        [0, 1, 0, 1, 0, 1].map((index, seat) => Guest.join(servers[index], code, seat ? {} : { token })),
      );
      await until(() => guests.every(({ state, closed }) => state.seats.length === 6 && !closed));
      expect((await tablesOn(servers[0])) + (await tablesOn(servers[1]))).toBe(tables);
      await guests[0].do("settings", { locked: true });
      for (const server of servers) expect(await refusalOf(Guest.join(server, code))).toBe(JOIN_STATUS.locked);
    }
  });

  it("serves the page, keeps the metrics to itself, and says so when no process is left", async () => {
    const { nginx, servers } = await startCluster();
    expect([(await fetch(`${nginx.url}/KWMP`)).status, await health(nginx)]).toEqual([200, 200]);
    for (const path of ["/metrics", "/METRICS/", "//metrics", "/%6detrics", "/s1/metrics"]) {
      expect(await (await askMetrics(nginx.url + path)).text()).not.toContain("dice_night");
    }
    await Promise.all(servers.map((server) => server.kill()));
    expect(await refusalOf(Guest.join(nginx, "KWMP"))).toBe(JOIN_STATUS.unavailable);
  });

  it("plays a killed process's tables elsewhere", async () => {
    const cluster = await partyInCluster();
    await cluster.busiest.kill("SIGKILL");
    await cluster.party.playsOn();
    await cluster.busiest.start();
    await expectWhole(cluster);
  });

  it("plays on without a frozen process, which forks nothing when it wakes", async () => {
    const cluster = await partyInCluster();
    cluster.busiest.process.kill("SIGSTOP");
    await cluster.party.playsOn();
    await cluster.party.playsOn();
    cluster.busiest.process.kill("SIGCONT");
    await expectWhole(cluster);
  });

  it("shows a client that stayed with a frozen owner nothing that the new owner does not have", async () => {
    const { servers } = await startCluster();
    const [frozen, other] = servers;
    const { code, token } = await createTable(frozen, { rules: { goal: "goGo" } });
    const stale = await Guest.join(frozen, code, { token });
    await stale.do("start");
    await until(() => stale.nextMove());
    frozen.process.kill("SIGSTOP");
    stale.send("move", stale.nextMove());
    const current = await stale.rejoin(other);
    await current.move();
    await current.move();
    frozen.process.kill("SIGCONT");
    await until(() => stale.closed);
    expect(stale.state.moveCount).toBe(0);
    await (await stale.rejoin(frozen)).move();
    await until(() => current.state.moveCount === 3);
    expect((await fetchRecord(other, current.state.gameId)).moves).toEqual(current.shown.moves);
  });

  it("plays on while Redis is down, and takes joins again when it restarts empty", async () => {
    const cluster = await partyInCluster();
    await shared.redis.kill();
    await expect.poll(() => health(cluster.servers[0])).toBe(503);
    await cluster.party.playsOn();
    await shared.redis.start();
    for (const server of cluster.servers) await expect.poll(() => health(server)).toBe(200);
    for (const server of cluster.servers) {
      for (const { code } of cluster.party.tables)
        await Guest.join(server, code, { watch: true }).then((guest) => guest.close());
    }
    await expectWhole(cluster);
  });

  it("refuses moves while PostgreSQL is down, and plays on when it has recovered", async () => {
    const cluster = await partyInCluster();
    await shared.postgres.kill();
    await expect.poll(() => health(cluster.servers[0])).toBe(503);
    await until(() =>
      cluster.party.tables.every(({ seats }) =>
        seats.some((guest) => guest.all("refused").some(({ reason }) => reason === "storeFailed")),
      ),
    );
    await shared.postgres.start();
    await expectWhole(cluster);
  });

  it("has every process replaced in turn", async () => {
    const cluster = await partyInCluster();
    for (const server of [...cluster.servers, ...cluster.servers]) {
      expect(await server.kill("SIGTERM")).toBe(0);
      await cluster.party.playsOn();
      await server.start();
      await cluster.party.playsOn();
    }
    await expectWhole(cluster);
  });
});
