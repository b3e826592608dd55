import { expect, it, onTestFinished, vi } from "vitest";
import { newProfile } from "../../web/test/device.ts";
import { sharedServer } from "./support/suite.ts";

const server = sharedServer();
const realFetch = fetch;

/** A browser's cookies, which outlast each `profile` of it. The page's own storage code talks to the server. */
function newBrowser() {
  const browser = { cookie: "", isOffline: false };
  onTestFinished(() => vi.unstubAllGlobals());
  vi.stubGlobal("fetch", async (path, { headers, ...request }) => {
    if (browser.isOffline) throw new TypeError("Failed to fetch");
    const response = await realFetch(server.url + path, {
      ...request,
      headers: { ...headers, cookie: browser.cookie },
    });
    browser.cookie = response.headers.get("set-cookie")?.split(";")[0] ?? browser.cookie;
    return response;
  });
  return browser;
}

const game = (id, names = ["Kim", "Ana"]) => ({
  id,
  game: "dicen",
  endedAt: Number(id.slice(1)),
  players: names,
  winners: [0],
  seats: [0],
});

const play = (tab, ...games) => tab.storedList("history").update((old) => [...games, ...old]);

const idsIn = (tab) => tab.notedGames.value.map(({ id }) => id);

async function played() {
  const [browser, profile] = [newBrowser(), newProfile()];
  const tab = await profile.visit();
  tab.prefer({ name: "Kim" });
  tab.rememberTable("KWMP", { seats: [0], watching: false });
  play(tab, game("g1"));
  expect(await tab.keepCopy(true)).toBe(true);
  await tab.settle();
  return { browser, profile, tab, token: tab.deviceToken() };
}

it("keeps both of its selves where a wiped browser has played on before it could recover", async () => {
  const { browser, token } = await played();
  browser.isOffline = true;
  const wiped = await newProfile().visit();
  const interim = wiped.deviceToken();
  for (const code of ["BCDF", "KWMP"]) wiped.rememberTable(code, { seats: [1] });
  play(wiped, game("g2"));
  expect(await wiped.keepCopy(true)).toBe(false);
  browser.isOffline = false;
  await wiped.keepCopy(true);

  const again = await newProfile().visit();
  expect([idsIn(again), again.preferences.value.name, again.tokensAt("KWMP"), again.tokenAt("BCDF")]).toEqual([
    ["g2", "g1"],
    "Kim",
    [token, interim],
    interim,
  ]);
});

it("writes over nothing where only the database was lost, or an installed app has the same cookie", async () => {
  const { profile, tab } = await played();
  const app = await newProfile({ "dice-night:token": profile.raw("token") }).visit();
  play(app, game("g2"));
  await app.keepCopy(true);
  await app.settle();
  const safari = await profile.visit();
  play(safari, game("g3"));
  await safari.keepCopy(true);
  expect([idsIn(tab), idsIn(await newProfile().visit())]).toEqual([
    ["g3", "g2", "g1"],
    ["g3", "g2", "g1"],
  ]);
});

it("leaves out the oldest games where they do not all fit, and says how many", async () => {
  const { tab } = await played();
  const names = Array.from({ length: 30 }, (_, seat) => `Someone with a name ${seat}`);
  play(tab, ...Array.from({ length: 1500 }, (_, age) => game(`g${2000 - age}`, names)));
  await tab.keepCopy(true);
  const back = idsIn(await newProfile().visit());
  expect([back[0], back.length + tab.gamesLeftOut.value, back.length > 1000, back.at(-1) === "g1"]).toEqual([
    "g2000",
    1501,
    true,
    false,
  ]);
});
