import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { createServer } from "node:tls";
import { LONG } from "@dice-night/table/test-kit";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { startedTable } from "../support/client.ts";
import { diceNight } from "../support/command.ts";
import { expectOneSentence, health, ownFolder } from "../support/operator.ts";
import { Party } from "../support/party.ts";
import {
  HOW_TO_GET,
  makeCertificate,
  runOnPostgres,
  startPgBouncer,
  startPostgres,
  startRedis,
} from "../support/services.ts";
import { describeWith, ownServer } from "../support/suite.ts";

const PROGRAMS = ["initdb", "postgres", "pgbouncer", "redis-server", "openssl"];

function owned(service) {
  onTestFinished(() => service.stop());
  return service;
}

async function expectPlayable(env) {
  const server = await ownServer(env);
  expect(await health(server)).toBe(200);
  const [kim] = await startedTable(server, ["Kim"], { rules: LONG });
  await kim.move();
  await server.kill();
  return kim;
}

const failedStart = (env) => diceNight([], { PORT: 0, ...env });

describeWith(PROGRAMS, HOW_TO_GET, "PostgreSQL and Redis as they are rented", () => {
  let postgres = null;
  beforeAll(async () => {
    postgres = await startPostgres({ tls: true });
  });
  afterAll(() => postgres?.stop());

  it.each(["session", "transaction"])("starts, plays and backs up through PgBouncer in %s mode", async (mode) => {
    const direct = await postgres.newDatabase();
    const env = { DATABASE_URL: owned(await startPgBouncer(postgres, mode)).through(direct) };
    const together = await Promise.all([1, 2].map(() => ownServer(env)));
    await expect.poll(async () => (await Promise.all(together.map(health))).sort()).toEqual([200, 503]);
    const server = together[(await Promise.all(together.map(health))).indexOf(200)];
    const party = await Party.start(server, 3);
    await party.playsOn();
    expect((await diceNight(["backup", join(ownFolder(), "evening.backup")], env)).stdout).toContain("3 tables");
    await party.expectNothingLost();
    // A lock left on a pooled connection would block the next release's migration.
    expect((await runOnPostgres(direct, "select from pg_locks where locktype = 'advisory'")).rowCount).toBe(0);
  });

  it("does not claim to run behind a pooler that allows no transaction", async () => {
    const DATABASE_URL = await postgres.newDatabase();
    await expectPlayable({ DATABASE_URL });
    const pooler = owned(await startPgBouncer(postgres, "statement"));
    const { status, stderr } = await failedStart({ DATABASE_URL: pooler.through(DATABASE_URL) });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/Check DATABASE_URL.*statement pooling/)]);
  });

  it.each(["new", "in use"])("stops with advice at a read-only database that is %s", async (state) => {
    const DATABASE_URL = await postgres.newDatabase();
    if (state === "in use") await expectPlayable({ DATABASE_URL });
    const name = new URL(DATABASE_URL).pathname.slice(1);
    await runOnPostgres(DATABASE_URL, `alter database ${name} set default_transaction_read_only = on`);
    expectOneSentence(await failedStart({ DATABASE_URL }), "Set DATABASE_URL to a primary server");
  });

  it("names what is wrong with a database that is reached", async () => {
    const [DATABASE_URL, taken] = [await postgres.newDatabase(), await postgres.newDatabase()];
    await runOnPostgres(taken, "create table games (title text)");
    expectOneSentence(await failedStart({ DATABASE_URL: taken }), "another program's table");
    expectOneSentence(await failedStart({ DATABASE_URL: `${DATABASE_URL}x` }), "Create the database");
    expectOneSentence(await failedStart({ DATABASE_URL: DATABASE_URL.replace("dice@", "kim@") }), "user and password");
    const backup = ["backup", join(ownFolder(), "evening.backup"), "--database-url", DATABASE_URL];
    expectOneSentence(await diceNight(backup), "has never used");
  });

  const theirHistory = (schema) => `create schema if not exists ${schema};
    create table ${schema}.kysely_migration (name text, timestamp text);
    insert into ${schema}.kysely_migration values ('2024-add-orders', '')`;

  it.each([
    ["off the search path", "shop", ""],
    ["later on the search path", "public", "create schema dice"],
  ])("leaves alone another program's migrations in a schema %s", async (_where, schema, setUp) => {
    const DATABASE_URL = await postgres.newDatabase();
    await runOnPostgres(DATABASE_URL, `${theirHistory(schema)}; ${setUp}`);
    const kim = await expectPlayable({ DATABASE_URL });
    await (await kim.rejoin(await ownServer({ DATABASE_URL }))).move();
    expect((await runOnPostgres(DATABASE_URL, `select from ${schema}.kysely_migration`)).rowCount).toBe(1);
  });

  it("finds its games after a schema was created that comes first on the search path", async () => {
    const DATABASE_URL = await postgres.newDatabase();
    const kim = await expectPlayable({ DATABASE_URL });
    await runOnPostgres(DATABASE_URL, "create schema dice");
    await (await kim.rejoin(await ownServer({ DATABASE_URL }))).move();
  });

  it("asks for a schema of its own where another program's migrations are in the same one", async () => {
    const DATABASE_URL = await postgres.newDatabase();
    await runOnPostgres(DATABASE_URL, theirHistory("public"));
    expectOneSentence(await failedStart({ DATABASE_URL }), "a schema of its own");
  });

  it("checks the certificate at sslmode=require, and names two ways on that work", async () => {
    const url = `${(await postgres.newDatabase()).replace("127.0.0.1", "localhost")}?sslmode=`;
    const { status, stderr } = await failedStart({ DATABASE_URL: `${url}require` });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/Add sslrootcert=FILE .* sslmode=no-verify/)]);
    await expectPlayable({ DATABASE_URL: `${url}require&sslrootcert=${postgres.certificate}` });
    await expectPlayable({ DATABASE_URL: `${url}no-verify` });
  });

  it.each([
    ["100%sure:@^%20", "100%sure:@^%20"],
    ["a/b%20é", "a%2Fb%2520%C3%A9"],
  ])("takes the Redis password %s written as %s", async (password, written) => {
    const { port } = owned(await startRedis("--requirepass", password));
    const REDIS_URL = `redis://:${written}@127.0.0.1:${port}`;
    await expectPlayable({ DATABASE_URL: await postgres.newDatabase(), REDIS_URL });
  });

  it("names the server that it wants of rediss://", async () => {
    const redis = owned(await startRedis());
    const { key, cert } = makeCertificate(ownFolder());
    const names = new Set();
    const front = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, (socket) => {
      names.add(socket.servername);
      pipeline(socket, connect(redis.port, "127.0.0.1"), socket, () => {});
    }).listen(0, "127.0.0.1");
    onTestFinished(() => void front.close());
    await once(front, "listening");
    const REDIS_URL = `rediss://localhost:${front.address().port}`;
    await expectPlayable({ DATABASE_URL: await postgres.newDatabase(), REDIS_URL, NODE_EXTRA_CA_CERTS: cert });
    expect([...names]).toEqual(["localhost"]);
  });
});
