import { range } from "@dice-night/engine";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { startServer } from "../../server/test/support/server.ts";
import links from "../src/links/fixtures/challenge-links-v1.json";
import { audit } from "./support/audit.ts";
import { launchChromium, seedBrowser } from "./support/chromium.ts";
import { dumpDatabase, NO_PAGE, restoreDatabase } from "./support/device-database.ts";
import {
  addBot,
  addPlayer,
  gameIdOf,
  openPath,
  openRules,
  playUntil,
  removeBots,
  rollFirst,
  see,
  setUp,
  start,
  tap,
  turnOnCoach,
  untilReviewed,
} from "./support/play.ts";
import { buildNextRelease, releaseOf, untilKept, untilRelease } from "./support/releases.ts";
import { browserSuite } from "./support/suite.ts";

const SHORT = { rounds: 1, tiles: "even" };

const comeBackTo = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

const botMovesOn = async (page) =>
  (await dumpDatabase(page)).stores.moves.map(([, move]) => move).filter(({ by }) => by === "bot");

const cachesOf = (page) => page.evaluate(() => caches.keys());

/** The release of every open tab, as the service worker sees them. */
const releasesInUse = (page) => page.evaluate(async () => (await navigator.locks.query()).held.map(({ name }) => name));

/** Has the page look for a release, and waits for its answer. */
const lookForRelease = (page) => Promise.all([page.waitForResponse("**/release.json"), comeBackTo(page)]);

/** Leaves the page alone for this long, on its own clock. */
const idle = (page, ms) => page.clock.fastForward(ms);

browserSuite("Without a network", {}, (world) => {
  const secure = (device = {}) => ({ origin: world.server.url, name: "Kim", prepare: seedBrowser, ...device });

  async function stopServer() {
    await world.server.kill();
    onTestFinished(() => world.server.start());
  }

  it("can be installed", async () => {
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(world.server.url);
    await untilKept(page);
    const devTools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  });

  it("opens everything after one visit, with the server stopped", async () => {
    const { page } = await world.host({ rules: SHORT }, secure({ storage: { rules: { dicen: SHORT } } }));
    await start(page);
    await playUntil(page);
    const playedOnline = await gameIdOf(page);
    await untilKept(page);
    const browser = await page.context().newCDPSession(page);
    for (const path of ["/healthz", "/metrics", "/api/address"]) {
      expect((await page.goto(path)).fromServiceWorker()).toBe(false);
    }
    await stopServer();
    await browser.send("Network.clearBrowserCache");

    for (const path of ["/", "/rules/dicen", "/rules/tenThousand"]) {
      await page.goto(path);
      await page
        .locator(path === "/" ? "main input" : "main h2")
        .first()
        .waitFor();
    }
    await page.goto(`/games/${playedOnline}`);
    await untilReviewed(page);

    await page.goto("/play/dicen");
    await page.locator(".play-area").waitFor();
    await setUp(page);
    await addPlayer(page, "Ana");
    await addBot(page, "Expert");
    await addBot(page, "Easy");
    await openRules(page);
    await see(page, /averages [\d.]+ points/);
    await start(page);
    await playUntil(page);
    const id = await gameIdOf(page);
    await page.goto(`/games/${id}`);
    await untilReviewed(page);
    const botMoves = await botMovesOn(page);
    expect(new Set(botMoves.map(({ seat }) => seat)).size).toBe(2);

    await page.goto(`/challenge#${links.daily.fragment}`);
    await see(page, "Ana challenges you");
    await page.goto("/daily");
    await rollFirst(page);

    // A casual bot fills the second seat.
    await page.goto("/play/tenThousand");
    await turnOnCoach(page);
    await playUntil(page, ".choice.best");
  });

  it("has experts wait for a large solve, whose progress it shows, and solves in the page where no worker loads", async () => {
    const rules = { dicen: { format: "twoVsTwo", tiles: "nine", reopen: "generous" } };
    const page = await world.visit("/play/dicen", {
      name: "Kim",
      storage: { rules },
      prepare: seedBrowser,
      viewport: [320, 568],
    });
    await setUp(page);
    await removeBots(page);
    for (const _seat of range(3)) await addBot(page, "Expert");
    await Promise.all([
      start(page),
      page
        .waitForFunction(() => document.querySelector(".solving progress")?.value > 0)
        .then(() => audit(page, "solving")),
    ]);
    await playUntil(page, ".tile.closed");
    await expect.poll(() => botMovesOn(page)).not.toEqual([]);

    await page.route(/solver-worker/, (route) => route.abort());
    await page.goto("/play/tenThousand");
    await turnOnCoach(page);
    await playUntil(page, ".choice.best");
  });

  it("says what full storage will not keep, and plays on to the review", async () => {
    async function fill(page) {
      const browser = await page.context().newCDPSession(page);
      await browser.send("Storage.overrideQuotaForOrigin", { origin: world.server.url, quotaSize: 1 });
      await page.addInitScript(() => {
        Storage.prototype.setItem = () => {
          throw new DOMException("Full", "QuotaExceededError");
        };
      });
    }
    const page = await world.visit("/play/dicen", secure({ storage: { rules: { dicen: SHORT } }, prepare: fill }));
    await Promise.all([
      see(page, "will not store the game"),
      see(page, "will not store Dice Night"),
      see(page, "will not store your name"),
      playUntil(page),
    ]);
    await openPath(page, `/games/${await gameIdOf(page)}`);
    await untilReviewed(page);
  });

  it("leaves whole what a newer page has stored", async () => {
    const today = await world.visit("/play/dicen", { name: "Kim" });
    await rollFirst(today);
    const { version, stores, indexes } = await dumpDatabase(today);
    const [[key, table]] = stores.tables;
    const withTable = (change) => ({ ...stores, tables: [[key, { ...table, data: { ...table.data, ...change } }]] });

    for (const newer of [
      { version: version + 1, stores: { ...stores, later: [["key", "value"]] } },
      { version, stores: withTable({ version: table.data.version + 1 }) },
      { version, stores: withTable({ rules: { ...table.data.rules, laterOption: true } }) },
    ]) {
      const page = await world.visit(NO_PAGE, { name: "Kim" });
      await restoreDatabase(page, { ...newer, indexes });
      await page.goto("/play/dicen");
      await see(page, "will not store the game");
      await rollFirst(page);
      expect((await dumpDatabase(page)).stores).toEqual(newer.stores);
    }
  });

  describe("a new release", () => {
    let next = null;
    beforeAll(async () => {
      next = await buildNextRelease();
    });
    afterAll(() => next?.remove());

    /** Replaces the server with one that has only the next build, and gives that build's id. */
    async function deploy() {
      await stopServer();
      const { port, dataDir } = world.server;
      const server = await startServer({ PORT: port, DATA_DIR: dataDir }, next);
      onTestFinished(() => server.stop());
      for (const file of ["sw.js", "release.json"]) {
        expect((await fetch(`${server.url}/${file}`)).headers.get("cache-control")).toBe("no-cache");
      }
      return (await (await fetch(`${server.url}/release.json`)).json()).id;
    }

    async function openRules(page) {
      await openPath(page, "/rules/dicen");
      await page.locator("main h2").first().waitFor();
      return page.evaluate(() => (window.hasNextRules ? "next" : "old"));
    }

    const withClock = (page) => page.clock.install();

    it("reaches a table at once and loses no move, and any other tab at a safe moment, with its own parts until then", async () => {
      const { page: playing, code } = await world.host({ rules: { rounds: 1 } }, secure({ prepare: withClock }));
      await start(playing);
      await untilKept(playing);
      const [tv, typing] = await Promise.all([1, 2].map(() => playing.context().newPage()));
      await Promise.all([tv.goto(`/${code}/tv`), typing.goto("/")]);
      await typing.locator("main input").first().fill("KW");
      await expect.poll(() => releasesInUse(playing)).toHaveLength(3);
      const old = await releaseOf(playing);

      await world.server.kill();
      await tap(playing, "Roll");
      const id = await deploy();
      for (const page of [playing, tv]) await untilRelease(page, id);
      await playing.locator(".hand .tile.fits").first().waitFor();
      await untilKept(playing);
      await idle(playing, 10_000);
      await lookForRelease(typing);
      expect(await releaseOf(typing)).toBe(old);

      await (await playing.context().newCDPSession(playing)).send("Network.clearBrowserCache");
      await typing.keyboard.press("Shift");
      expect(await openRules(typing)).toBe("old");
      await idle(playing, 10_000);
      // It may already be reloading by itself.
      await comeBackTo(typing).catch(() => {});
      await untilRelease(typing, id);
      await expect.poll(() => releasesInUse(typing)).toEqual([id, id, id]);
      // A worker that is never left in peace cannot hand over to the next.
      await expect
        .poll(() => lookForRelease(typing).then(() => cachesOf(typing)), { interval: 500 })
        .toEqual([`dice-night:release:${id}`]);
    });

    it("is kept in the chosen language before it takes over", async () => {
      const page = await world.visit("/", secure({ preferences: { language: "de" } }));
      await untilKept(page);
      await page.locator("main input").first().fill("KW");
      const id = await deploy();
      await page.evaluate(() => {
        const takenOver = new Promise((resolve) =>
          navigator.serviceWorker.addEventListener("controllerchange", resolve),
        );
        document.dispatchEvent(new Event("visibilitychange"));
        return takenOver;
      });
      const kept = await page.evaluate(
        async (name) => (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname),
        `dice-night:release:${id}`,
      );
      const { words } = await (await fetch(`${world.server.url}/release.json`)).json();
      expect(
        Object.values(words)
          .flat()
          .filter((path) => kept.includes(path)),
      ).toEqual(words.de);
    });

    it("comes from the server where the browser has no room to keep it", async () => {
      const page = await world.visit("/", secure());
      await untilKept(page);
      const browser = await page.context().newCDPSession(page);
      await browser.send("Storage.overrideQuotaForOrigin", { origin: world.server.url, quotaSize: 1 });
      const id = await deploy();
      await comeBackTo(page);
      await see(page, "will not store Dice Night");
      await untilRelease(page, id);
      expect(await openRules(page)).toBe("next");
    });

    it("reloads once on plain http, when a part is gone", async () => {
      const page = await world.visit("/");
      await page.waitForFunction(() => performance.getEntries().some(({ name }) => name.includes("/updates-")));
      const id = await deploy();
      await openPath(page, "/rules/dicen");
      await untilRelease(page, id);
      expect(await openRules(page)).toBe("next");
    });
  });
});
