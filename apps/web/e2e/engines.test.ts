import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, it } from "vitest";
import { createTable, fetchRecord, Guest, seatedTable } from "../../server/test/support/client.ts";
import { SEEDED, scratchDir, startServer } from "../../server/test/support/server.ts";
import { describeIf } from "../../server/test/support/suite.ts";
import * as de from "../src/text/de/index.ts";
import { THREES } from "./support/dice.ts";
import { ENGINES } from "./support/engines.ts";

const ASSETS = new URL("../../../dist/web/assets/", import.meta.url);
const PATIENT = { timeout: 90_000, interval: 100 };

function built(extension) {
  const names = readdirSync(ASSETS).filter((name) => name.endsWith(extension));
  expect(names).not.toEqual([]);
  return names.map((name) => readFileSync(new URL(name, ASSETS), "utf8")).join("\n");
}

// Debian's WebKit and Firefox are far newer than the oldest that the page supports, and no test visits every style.
it("builds nothing that the oldest supported browsers lack and no polyfill brings", () => {
  expect(
    built(".css").match(/:(is|has|where)\(|@container|@layer|\dcq[a-z]|color-mix|[{;](rotate|scale|translate):/g),
  ).toBeNull();
  expect(
    built(".js").match(
      /\.(toSorted|toReversed|toSpliced|groupBy|withResolvers)\(|AbortSignal\.|structuredClone\(|\(\?<[=!]/g,
    ),
  ).toBeNull();
});

function playIn(engine) {
  let server = null;
  let browser = null;
  const downloads = scratchDir();

  const run = (task, ...args) => browser.run(`(${task})(...${JSON.stringify(args)})`);
  const see = (words) =>
    expect.poll(() => run(() => document.getElementById("app").textContent), PATIENT).toMatch(words);

  async function goto(path) {
    await browser.goto(server.url + path);
    await run(() => {
      window.faults = [];
      addEventListener("error", ({ message }) => faults.push(message));
      addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
      addEventListener("securitypolicyviolation", ({ violatedDirective }) => faults.push(violatedDirective));
    });
  }

  /** Only what a finger would hit counts, so a layout that an engine gets wrong fails here. */
  const tap = (name) =>
    expect
      .poll(() => {
        return run((wanted) => {
          const target = [...document.querySelectorAll("button:not([aria-disabled=true]), a")].find(
            (each) => (each.getAttribute("aria-label") ?? each.textContent).trim() === wanted,
          );
          target?.scrollIntoView({ block: "center" });
          const { x = 0, y = 0, width = 0, height = 0 } = target?.getBoundingClientRect() ?? {};
          const isHit = height >= 40 && target.contains(document.elementFromPoint(x + width / 2, y + height / 2));
          if (isHit) target.click();
          return isHit ? "tapped" : document.getElementById("app").textContent;
        }, name);
      }, PATIENT)
      .toBe("tapped");

  const type = (words) =>
    run((typed) => {
      const field = document.querySelector("input");
      field.value = typed;
      field.dispatchEvent(new Event("input", { bubbles: true }));
    }, words);

  const photograph = (name) =>
    process.env.PICTURES && browser.photograph(join(process.env.PICTURES, `${engine.name} ${name}.png`));

  beforeAll(async () => {
    [server, browser] = await Promise.all([startServer({}, { command: SEEDED }), engine.open(downloads)]);
  });

  afterEach(async () => expect(await run(() => window.faults)).toEqual([]));

  afterAll(async () => {
    await Promise.all([browser?.close(), server?.stop()]);
    rmSync(downloads, { recursive: true });
  });

  async function playOneRound() {
    await tap("Roll");
    await tap("Tile 9");
    await photograph("game");
    await tap("Close 9 and roll leaves 16");
  }

  it("joins by code, plays, and takes the record out and in again", async () => {
    const { code, token } = await createTable(server, { rules: { rounds: 1, tiles: "odds", reopen: "off" } });
    const host = await Guest.join(server, code, { name: "Kim", token });
    await goto("/");
    expect(await run(() => navigator.userAgent)).toMatch(engine.agent);
    await see("Play with friends");
    await type(code);
    await tap("Join");
    await see("Your name");
    await type("Ana");
    await tap("Take a seat");
    await see("I’m ready");
    await photograph("lobby");

    await server.loadDice([1, 1], [4, 5], [1, 1]);
    await host.autoplay().do("start");
    await playOneRound();
    await see("You win by 9!");
    await tap("Was it luck? See the review");
    await see("The race");

    const record = await fetchRecord(server, host.state.gameId);
    await host.close();
    if (engine.downloads) {
      await tap("Download the record");
      const saved = () => JSON.parse(readFileSync(join(downloads, readdirSync(downloads)[0]), "utf8"));
      await expect.poll(saved, PATIENT).toEqual(record);
    }
    expect(await run(() => window.faults)).toEqual([]);
    await goto("/games");
    await see("Choose a file");
    await run((content) => {
      const chosen = new DataTransfer();
      chosen.items.add(new File([content], "game.json"));
      const field = Object.assign(document.querySelector("input[type=file]"), { files: chosen.files });
      field.dispatchEvent(new Event("change", { bubbles: true }));
    }, JSON.stringify(record));
    await see(/This record was altered.*The race/);
  });

  it("plays on the device, and goes on after a reload", async () => {
    await goto("/play/dicen");
    await tap("Roll");
    await see(/rolled \d+\./);
    const [roll] = /rolled \d+\./.exec(await run(() => document.getElementById("app").textContent));
    await goto("/play/dicen");
    await see(roll);
  });

  it("opens a table as the TV with nothing but a remote's arrows and OK", async () => {
    const focused = () => run(() => document.activeElement.textContent);
    const pressDown = () =>
      run(() => {
        const event = new KeyboardEvent("keydown", { key: "ArrowDown", bubbles: true });
        document.activeElement.dispatchEvent(Object.defineProperty(event, "keyCode", { value: 40 }));
      });
    const pressOk = () => run(() => document.activeElement.click());
    await goto("/");
    await see("Play with friends");
    await expect.poll(() => pressDown().then(focused), PATIENT).toBe("Use this screen as the TV");
    await pressOk();
    await expect.poll(focused, PATIENT).toMatch(/^Open a new table/);
    await pressOk();
    await see("The first to join will host");
  });

  it("shows a table on the TV, from the lobby to the result, in a language of its own", async () => {
    const guests = await seatedTable(server, ["Kim", "Ana", "Mo", "Robin"], { rules: { rounds: 1, tiles: "even" } });
    const [host] = guests;
    await goto("/tv");
    await run(() => localStorage.setItem("dice-night:preferences", '{"version":1,"value":{"fast":true}}'));
    await goto(`/${host.code}/tv`);
    await see("Waiting for Kim to start");
    await photograph("TV lobby");
    await server.loadDice([4, 6], ...THREES);
    await host.do("start");
    await host.move();
    await see("Kim rolled 10.");
    const sizes = () =>
      run(() =>
        [...document.querySelectorAll(".tile, .tray .die")].map((each) => {
          const { width, height, right, bottom } = each.getBoundingClientRect();
          return right <= innerWidth && bottom <= innerHeight ? Math.min(width, height) : 0;
        }),
      );
    await expect.poll(async () => Math.min(...(await sizes())), PATIENT).toBeGreaterThan(20);
    expect(await sizes()).toHaveLength(4 * 5 + 2);
    await photograph("TV game");
    await tap("Language English");
    await tap("Deutsch");
    await see(de.dicen.rolled({ name: "Kim" }, 10));
    for (const guest of guests) guest.autoplay();
    await see(de.result.standings);
    await photograph("TV result");
    await Promise.all(guests.map((guest) => guest.close()));
  });
}

for (const engine of ENGINES) {
  const advice = `needs that browser: on Debian, \`apt install ${engine.packages}\`.`;
  describeIf(engine.isInstalled, advice, `In ${engine.name}`, () => playIn(engine));
}
