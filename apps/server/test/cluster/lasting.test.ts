import { afterAll, beforeAll, expect, it } from "vitest";
import { until } from "../support/client.ts";
import { asMember, lastingSuite, slowGame, takeTurn } from "../support/lasting.ts";
import { ownPushService } from "../support/push-service.ts";
import { HOW_TO_GET, startPostgres, startRedis } from "../support/services.ts";
import { describeWith, ownServer } from "../support/suite.ts";

describeWith(["initdb", "postgres", "redis-server"], HOW_TO_GET, "a table that lasts on PostgreSQL", () => {
  const shared = {};
  beforeAll(async () => {
    [shared.postgres, shared.redis] = await Promise.all([startPostgres(), startRedis()]);
  });
  afterAll(() => Promise.all(Object.values(shared).map((service) => service.stop())));

  lastingSuite(async () => ({ DATABASE_URL: await shared.postgres.newDatabase() }));

  it("has one process of a cluster send a notice, and any of them tell who is there and delete the table", async () => {
    const push = await ownPushService();
    const env = {
      DATABASE_URL: await shared.postgres.newDatabase(),
      REDIS_URL: shared.redis.url,
      PUSH_ORIGINS: push.origin,
    };
    const [owner, ...others] = await Promise.all([1, 2, 3].map(() => ownServer(env)));
    const [kim, ana] = await slowGame(owner, push);
    // A retry is due for all three at once.
    push.answer = (response) => response.writeHead(push.received.length === 1 ? 503 : 201).end();
    await takeTurn(kim);
    await until(() => push.received.length === 2);
    await kim.do("keep", { name: "Club" });
    await kim.do("call");
    await until(() => push.received.at(-1).notice.kind === "gathering");
    expect((await asMember(others[0], ana)).body).toMatchObject({ awaited: true, kept: { here: [{ name: "Kim" }] } });
    expect((await asMember(others[1], kim, "", "DELETE")).status).toBe(204);
    await until(() => kim.closed);
    expect(push.received.map(({ notice }) => notice.kind)).toEqual(["turn", "turn", "gathering"]);
  });
});
