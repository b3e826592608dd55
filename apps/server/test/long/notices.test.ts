import { expect, it, onTestFinished } from "vitest";
import { openDatabase } from "../../src/store/open.ts";
import { until } from "../support/client.ts";
import { slowGame, takeTurn } from "../support/lasting.ts";
import { ownFolder } from "../support/operator.ts";
import { ownPushService } from "../support/push-service.ts";
import { ownServer } from "../support/suite.ts";

async function slowTable(env) {
  const push = await ownPushService();
  const server = await ownServer({ PUSH_ORIGINS: push.origin, ...env });
  const [kim, ana] = await slowGame(server, push);
  /** Ana plays and goes, and Kim plays. */
  async function round() {
    const back = await ana.rejoin(server);
    await takeTurn(back);
    await back.close();
    await until(() => !kim.state.seats[1].connected);
    await takeTurn(kim);
  }
  return { push, server, kim, ana, round };
}

it("holds up no move for a push service that hangs, and sends the notice after a crash", async () => {
  const { push, server, kim } = await slowTable({ PUBLIC_URL: "https://dice.example" });
  push.answer = () => {};
  await takeTurn(kim);
  await until(() => push.received.length === 1);
  await server.kill();
  await server.start();
  await until(() => push.received.length === 2);
  const { key } = await (await fetch(`${server.url}/api/push`)).json();
  const { topic } = push.received[0].headers;
  expect(push.received).toMatchObject(
    Array(2).fill({
      notice: { kind: "turn", code: kim.code, names: ["Kim"] },
      headers: { ttl: "259200", topic },
      sender: { key, aud: push.origin, sub: "https://dice.example" },
    }),
  );
});

it("follows no redirect, tries again after a 429, and ends a subscription that is gone", async () => {
  const { push, server, kim, ana, round } = await slowTable();
  const elsewhere = await ownPushService();
  const answers = [[307, { Location: elsewhere.subscribe("Ana").endpoint }], [429, { "Retry-After": "1" }], [410]];
  push.answer = (response) => response.writeHead(...(answers.shift() ?? [201])).end();
  await takeTurn(kim);
  await until(() => push.received.length === 1);
  await round();
  await until(() => push.received.length === 3);

  const back = await ana.rejoin(server);
  expect(await back.ask("notify", { subscription: elsewhere.subscribe("Ana") })).toBe("badSubscription");
  await back.close();
  await kim.do("notify", { subscription: push.subscribe("Kim") });
  await round();
  await kim.do("look", { on: false });
  await kim.do("abandon");
  await until(() => push.received.length === 4);
  await server.kill("SIGTERM");
  expect([push.received.map(({ to, notice }) => `${to} ${notice.kind}`), elsewhere.received]).toEqual([
    ["Ana turn", "Ana turn", "Ana turn", "Kim ended"],
    [],
  ]);
  expect(push.received[0].sender.sub).toBe("mailto:dice-night@example.com");
});

it("reminds someone who was there when their turn came, but only once they have gone", async () => {
  const dataDir = ownFolder();
  const { push, server, kim, ana } = await slowTable({ DATA_DIR: dataDir });
  const database = await openDatabase({ dataDir }, "editing");
  const { db, reader } = database;
  onTestFinished(() => database.close());
  const dueAt = async () => (await reader.selectFrom("subscriptions").select("due_at").executeTakeFirst()).due_at;
  const skipTheWait = () =>
    database.transact({ statements: [db.updateTable("subscriptions").set({ due_at: 1 }).compile()] });
  const back = await ana.rejoin(server);
  await takeTurn(kim);
  await skipTheWait();
  await expect.poll(dueAt).toBeGreaterThan(Date.now() + 60_000);
  expect(push.received).toEqual([]);
  await back.close();
  await until(() => !kim.state.seats[1].connected);
  await skipTheWait();
  await until(() => push.received.length === 1);
  expect(push.received[0].notice.kind).toBe("turn");
});
