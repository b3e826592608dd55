import { readdirSync, readFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import * as de from "../src/text/de/index.ts";
import * as es from "../src/text/es/index.ts";
import * as fr from "../src/text/fr/index.ts";
import { LANGUAGES } from "../src/text/languages.ts";
import * as nl from "../src/text/nl/index.ts";
import { TOO_OLD } from "../src/text/too-old.ts";
import { audit } from "./support/audit.ts";
import { see, start, tap } from "./support/play.ts";
import { untilKept } from "./support/releases.ts";
import { browserSuite } from "./support/suite.ts";
import { doubleTap } from "./support/timers.ts";
import { misfitWordsOn } from "./support/wording.ts";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

/** The languages to which these addresses belong. */
function languagesOf(urls) {
  const { words } = JSON.parse(read("../../../dist/web/release.json"));
  return LANGUAGES.filter((language) => words[language].some((path) => urls.some((url) => url.endsWith(path))));
}

const keptUrls = (page) =>
  page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => url);
  });

const listTo = (urls) => (page) => page.on("request", (request) => urls.push(request.url()));

async function choose(page, name) {
  await page.locator("button.language").tap();
  await tap(page, name);
}

browserSuite("Languages", { seeded: true }, (world) => {
  it("gives everyone at a table their own, which they change in mid-game without losing the seat", async () => {
    const fetched = [];
    const { page, code } = await world.host({}, { locale: "nl-BE", prepare: listTo(fetched) });
    const rival = await world.join(code, "Ana", { locale: "fr-CA", viewport: [320, 568] });
    await see(rival, fr.lobby.imReady);
    expect(await misfitWordsOn(rival)).toEqual([]);
    const tv = await page.context().newPage();
    await tv.goto(`/${code}/tv`);
    await tv.locator("button.language").tap();
    const sizeOf = (selector) => tv.locator(selector).evaluate((each) => parseFloat(getComputedStyle(each).fontSize));
    expect(await sizeOf("dialog .primary")).toBeGreaterThan(await sizeOf("button.language"));
    await tap(tv, "Español");
    await see(tv, es.lobby.waitingForHost("Kim"));

    await world.server.loadDice([5, 3]);
    await start(page);
    await tap(page, nl.dicen.roll);
    await see(page, nl.dicen.rolled({ mine: true }, 8));
    await see(rival, fr.dicen.rolled({ name: "Kim" }, 8));
    await see(tv, es.dicen.rolled({ name: "Kim" }, 8));
    expect(languagesOf(fetched)).toEqual(["nl"]);

    await tap(page, nl.dicen.tile(8, true));
    await tap(page, nl.play.menu);
    await page.locator("button.language").tap();
    await audit(page, "the languages");
    await tap(page, "Deutsch");
    await page.getByRole("button", { name: de.dicen.close([8]) }).tap();
    await see(rival, fr.dicen.closed({ name: "Kim" }, [8], null));
    await see(tv, es.dicen.closed({ name: "Kim" }, [8], null));
    expect(await page.getByRole("log").innerText()).toContain(de.dicen.closed({ mine: true }, [8], null));

    await page.reload();
    await page.getByTitle(de.play.scores).tap();
    await see(page, de.dicen.rolled({ mine: true }, 8));
    expect(await page.locator("html").getAttribute("lang")).toBe("de");
  });

  it("keeps the chosen language for use without a network, and says so when another cannot be fetched", async () => {
    const page = await world.visit("/", { origin: world.server.url, locale: "es-MX" });
    await untilKept(page);
    expect(languagesOf(await keptUrls(page))).toEqual(["es"]);
    await doubleTap(page.locator("button.language"));
    await tap(page, "Français");
    const { words } = JSON.parse(read("../../../dist/web/release.json"));
    await expect
      .poll(() => keptUrls(page))
      .toEqual(expect.arrayContaining(words.fr.map((path) => world.server.url + path)));

    await world.server.kill();
    onTestFinished(() => world.server.start());
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await page.goto("/rules/dicen");
    await see(page, fr.dicenGuide.stuck);
    await page.goto("/");
    await choose(page, "Deutsch");
    await see(page, fr.common.notLoaded);
    await page.goto("/daily");
    await tap(page, fr.dicen.roll);

    // As when the browser's own list has changed since the last visit.
    await page.evaluate(() =>
      localStorage.setItem("dice-night:preferences", '{"version":1,"value":{"language":"nl"}}'),
    );
    await page.goto("/");
    await see(page, es.home.withFriends);
  });

  it("tells a browser that is too old so in its own language, or in the one chosen", async () => {
    const prepare = (page) => page.addInitScript(() => delete window.HTMLDialogElement);
    await see(await world.visit("/", { prepare, locale: "fr-BE" }), TOO_OLD.fr.instead);
    await see(await world.visit("/", { prepare, locale: "fr-BE", preferences: { language: "de" } }), TOO_OLD.de.title);
  });

  it("draws every letter of every language from the small cut of the font", async () => {
    const sources = LANGUAGES.flatMap((language) =>
      readdirSync(new URL(`../src/text/${language}`, import.meta.url)).map((file) =>
        read(`../src/text/${language}/${file}`),
      ),
    );
    const dates = LANGUAGES.map((language) =>
      Array.from({ length: 12 }, (_, month) =>
        new Date(2026, month, month).toLocaleDateString(language, { dateStyle: "full" }),
      ),
    );
    // The letters of a pattern are never shown.
    const letters = [...new Set(`${sources}${dates}`.replace(/\/\^.*/g, "").match(/[\p{L}¡¿«»„“”‘’°]/gu))].join("");
    const fetched = [];
    const page = await world.visit("/", { prepare: listTo(fetched) });
    await page.locator(".home").waitFor();
    await page.locator("h1").evaluate((heading, shown) => heading.replaceChildren(shown), letters);
    const browser = await page.context().newCDPSession(page);
    await Promise.all(["DOM.enable", "CSS.enable"].map((method) => browser.send(method)));
    const { root } = await browser.send("DOM.getDocument");
    const heading = await browser.send("DOM.querySelector", { nodeId: root.nodeId, selector: "h1" });
    const drawnFrom = async () => (await browser.send("CSS.getPlatformFontsForNode", heading)).fonts;
    await expect.poll(drawnFrom).toMatchObject([{ isCustomFont: true, glyphCount: letters.length }]);
    expect(fetched.flatMap((url) => url.match(/outfit-[a-z]+/) ?? []).sort()).toEqual([
      "outfit-bold",
      "outfit-regular",
    ]);
  });
});
