// The table's own tests say who may do what. These follow its keys and masks through HTTP and the store.
import { expect, it } from "vitest";
import {
  createTable,
  fetchRecord,
  Guest,
  newToken,
  post,
  refusalOf,
  seatedTable,
  startedTable,
} from "./support/client.ts";
import { metric } from "./support/operator.ts";
import { ownServer, sharedServer } from "./support/suite.ts";

const server = sharedServer();

const keyAt = (code, token) =>
  post(`${server.url}/api/tables/${code}/keys`, undefined, { Authorization: `Bearer ${token}` });

it("lets a stranger neither into a sleeping table nor load it, and lets its link in", async () => {
  const sleepy = await ownServer({ ASLEEP_MS: 0 });
  const { code, token, invite } = await createTable(sleepy);
  const knock = await post(`${sleepy.url}/matchmake/joinById/${code}`, { token: newToken(), watch: true });
  expect([knock.status, knock.body.reason, await metric(sleepy, "dice_night_tables")]).toEqual([423, "asleep", 0]);

  const early = await Guest.join(sleepy, code, { invite });
  await early.do("follow");
  expect([early.you, early.last("place").invite]).toEqual([{ seats: [0], host: false }, invite]);
  await sleepy.kill();
  await sleepy.start();
  expect(await refusalOf(Guest.join(sleepy, code))).toBe(423);
  expect(await refusalOf(early.rejoin(sleepy, { invite: undefined, watch: true }))).toBe("joined");
  expect((await Guest.join(sleepy, code, { token })).you.host).toBe(true);
});

it("masks a banned name in every record of the table until the ban is lifted, and names the table in none", async () => {
  const [kim, troll] = await startedTable(server, ["Kim", "Troll"]);
  const { person } = troll.state.seats[1];
  const ids = [kim.state.gameId];
  await kim.move();
  for (const type of ["abandon", "start"]) await kim.do(type);
  ids.push(kim.state.gameId);
  const records = () => Promise.all(ids.map((id) => fetchRecord(server, id)));
  const names = async () => (await records()).map(({ players }) => players.join());
  await kim.do("remove", { person });
  expect(await names()).toEqual(["Kim,Tally", "Kim,Tally"]);
  await kim.do("unban", { person });
  expect(await names()).toEqual(["Kim,Troll", "Kim,Troll"]);
  expect(JSON.stringify(await records())).not.toContain(`"${kim.code}"`);
});

it("gives a member a key that opens their seat at that table, and nothing at any other", async () => {
  const { code, token } = await createTable(server);
  const [elsewhere] = await seatedTable(server, ["Kim"], { token });
  const { status, body } = await keyAt(code, token);
  expect([status, body.token === token]).toEqual([200, false]);
  expect([(await keyAt(code, token)).body, (await keyAt(code, body.token)).body]).toEqual([body, body]);

  expect((await Guest.join(server, code, body)).you).toEqual({ seats: [0], host: true });
  expect((await Guest.join(server, code, { token })).you).toEqual({ seats: [0], host: true });
  expect((await Guest.join(server, elsewhere.code, { ...body, sit: false })).you).toEqual({ seats: [], host: false });
  const refusals = [await keyAt(elsewhere.code, body.token), await keyAt(code, newToken()), await keyAt("AAAA", token)];
  expect(refusals.map((answer) => answer.status)).toEqual([403, 403, 404]);
});
