import { readFileSync } from "node:fs";
import { sum } from "@dice-night/engine";
import { expect, it } from "vitest";
import { start } from "../support/play.ts";
import { browserSuite } from "../support/suite.ts";

const built = (path) => readFileSync(new URL(`../../../../dist/web${path}`, import.meta.url));

/** With the chances that a watcher gets, which a player does without. */
const GAMES = [
  ["dicen", '.game-view:has(.dicen) .chances:has-text("%")'],
  ["tenThousand", '.game-view:has(.ten-thousand) .chances:has-text("%")'],
];

/** Playwright does not see the body of a worker's script. */
async function sizeOf(request) {
  const { responseHeadersSize, responseBodySize } = await request.sizes();
  const stated = await (await request.response()).headerValue("content-length");
  return responseHeadersSize + Math.max(responseBodySize, Number(stated));
}

/** At a table. */
function heaviestLanguage() {
  const weigh = (paths) =>
    sum(paths.filter((path) => !path.includes("for-rest")).map((path) => built(`${path}.gz`).length));
  const { words } = JSON.parse(built("/release.json"));
  return Object.keys(words).sort((a, b) => weigh(words[b]) - weigh(words[a]))[0];
}

browserSuite("A first visit over plain http, in the heaviest language", {}, (world) => {
  /** With headers, until `shown` is on the page and the page has looked for a new release, which it does last. */
  async function bytesOf(path, shown) {
    const requests = [];
    const page = await world.visit(path, {
      name: "Ana",
      locale: heaviestLanguage(),
      prepare: (fresh) => fresh.on("request", (each) => requests.push(each)),
    });
    await page.locator(shown).first().waitFor();
    await page.evaluate(() => document.fonts.ready.then(() => true));
    await expect.poll(() => requests.some((request) => request.url().includes("/updates-"))).toBe(true);
    const bytes = sum(await Promise.all(requests.map(sizeOf)));
    process.stdout.write(
      `First visit to ${shown.match(/(?<=\.)(?!game-view)[\w-]+/)} in ${await page.locator("html").getAttribute("lang")}: ${bytes} bytes in ${requests.length} requests.\n`,
    );
    expect(requests.map((request) => request.resourceType())).toEqual(expect.arrayContaining(["script", "font"]));
    expect(new Set(requests.map((request) => new URL(request.url()).origin))).toEqual(new Set([world.origin]));
    return bytes;
  }

  it("downloads 90 kB at most for home, all from its own host", async () => {
    expect(await bytesOf("/", ".home")).toBeLessThanOrEqual(90_000);
  });

  it.each(GAMES)("downloads 160 kB at most for a table of %s, in its lobby or in play", async (game, shown) => {
    const { page: host, code } = await world.host({ game });
    expect(await bytesOf(`/${code}`, ".lobby")).toBeLessThanOrEqual(160_000);
    await start(host);
    expect(await bytesOf(`/${code}`, shown)).toBeLessThanOrEqual(160_000);
  });

  it.each(GAMES)("downloads 190 kB at most for the TV of %s, in its lobby or in play", async (game, shown) => {
    const { page: host, code } = await world.host({ game });
    await world.guest(code, "Mo");
    expect(await bytesOf(`/${code}/tv`, ".tv-lobby")).toBeLessThanOrEqual(190_000);
    await start(host);
    expect(await bytesOf(`/${code}/tv`, shown)).toBeLessThanOrEqual(190_000);
  });
});
