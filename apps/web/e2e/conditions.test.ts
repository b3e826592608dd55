import UPNG from "upng-js";
import { expect, it } from "vitest";
import { button, closeSheet, playUntil, rollFirst, see, start, tap } from "./support/play.ts";
import { browserSuite } from "./support/suite.ts";

/** Does what a browser's translation does: each text gives way to elements of its own. Here they hold capitals. */
function translate() {
  const translateAll = () => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const untranslated = [];
    while (texts.nextNode()) {
      const node = texts.currentNode;
      if (node.data.trim() && !node.parentElement.closest("font, svg, option")) untranslated.push(node);
    }
    for (const node of untranslated) {
      const outer = document.createElement("font");
      outer.append(Object.assign(document.createElement("font"), { textContent: node.data.toUpperCase() }));
      node.replaceWith(outer);
    }
  };
  setInterval(translateAll, 50);
}

const pressKey = (page, key, code) =>
  page.evaluate((init) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", init)), {
    key,
    code,
    bubbles: true,
  });

const stylesOf = (locator, property) =>
  locator.evaluateAll((all, name) => all.map((each) => getComputedStyle(each)[name]), property);

browserSuite("Browsers as people have set them up", { seeded: true }, (world) => {
  it("keeps captions, points and buttons true under a translation", async () => {
    const { page, code } = await world.host({ rules: { rounds: 1, tiles: "odds", reopen: "off" } });
    const twin = await page.context().newPage();
    await twin.goto(`/${code}`);
    await page.evaluate(translate);
    const wordsOn = async (each) => (await each.locator(".play-area").innerText()).replace(/\s+/g, " ");
    await world.server.loadDice([4, 5], [3, 4], [2]);
    await start(page);
    for (const [target, caption] of [
      [".foot .primary", "YOU ROLLED 9."],
      ['[aria-label="Tile 9"]', "CLOSE 9"],
      [".foot .primary", "YOU ROLLED 7."],
    ]) {
      await page.locator(target).tap();
      await expect.poll(() => wordsOn(page)).toContain(caption);
      if (caption !== "CLOSE 9")
        await expect.poll(async () => (await wordsOn(twin)).toUpperCase()).toBe(await wordsOn(page));
    }
    await playUntil(page);
    await expect.poll(() => page.locator(".podium h1").innerText()).toBe("YOU FINISHED WITH 9");
  });

  it("keeps what is being typed when a game begins, and makes no move of it", async () => {
    const { page, code } = await world.host({}, { hasTouch: false });
    const second = await page.context().newPage();
    await second.goto(`/${code}`);
    const watcher = await world.guest(code, "Mo", { watch: true });
    const message = page.getByRole("textbox", { name: "Message" });
    await button(page, "Chat").click();
    await message.pressSequentially("Are you ");
    await button(second, "Start").click();
    await see(page, "The game has begun.");
    await page.keyboard.type("ready or not");
    await page.reload();
    await button(page, "Chat").click();
    expect(await message.inputValue()).toBe("Are you ready or not");

    await watcher.do("ping");
    expect(watcher.state.moveCount).toBe(0);
  });

  it("makes no move of a name whose field the start has taken away", async () => {
    const { page, code } = await world.host({}, { hasTouch: false });
    const second = await page.context().newPage();
    await second.goto(`/${code}`);
    await button(page, "Add a player").click();
    await page.getByLabel("Someone on this device").pressSequentially("Ma");
    await button(second, "Start").click();
    await button(page, "Roll").waitFor();
    await page.keyboard.type("rr \n");
    await button(page, "Menu").click();
    await page.getByText("Abandon the game").click();
    await button(page, "Abandon it for everyone").click();
    await button(page, "Add a player").click();
    expect(await page.getByLabel("Someone on this device").inputValue()).toBe("Ma");
    await page.keyboard.press("Escape");
    await page.getByRole("link", { name: "Review" }).click();
    await see(page, "Move 0 of 0");
  });

  it("takes shortcuts from a Russian keyboard, and digits from a French one", async () => {
    const { page } = await world.host();
    await world.server.loadDice([1, 1]);
    await start(page);
    await pressKey(page, "к", "KeyR");
    await see(page, "You rolled 2.");
    await pressKey(page, "é", "Digit2");
    await button(page, /^Close 2/).waitFor();
    await pressKey(page, "с", "KeyC");
    await page.locator(".tile.closed").waitFor();
  });

  it("marks the player to move and a button that is off under forced colours", async () => {
    const { page, code } = await world.host({}, { forcedColors: "active" });
    await world.guest(code, "Ana");
    await start(page);
    const main = page.locator(".foot .primary");
    const [on] = await stylesOf(main, "color");
    await rollFirst(page);
    expect(await stylesOf(main, "color")).not.toEqual([on]);
    expect(await stylesOf(page.locator('.seat-card[aria-current="true"]'), "outlineStyle")).toEqual(["solid"]);
    expect(await stylesOf(page.locator('.seat-card[aria-current="false"]'), "outlineStyle")).toEqual(["none"]);
  });

  it("keeps the scores button readable with text at 200%", async () => {
    const { page } = await world.host({}, { viewport: [360, 740] });
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
    await start(page);
    const label = page.getByTitle("Scores and log").getByText("Round 1 of");
    expect(
      await label.evaluate((each) => [getComputedStyle(document.body).fontSize, each.scrollWidth - each.clientWidth]),
    ).toEqual(["32px", 0]);
    await rollFirst(page);
  });

  it("holds no roll back under reduced motion", async () => {
    const { page } = await world.host({}, { preferences: { fast: false } });
    await start(page);
    await page.evaluate(() => {
      const isKnownButHeld = () => !!document.querySelector(".roll:not(.shaking) .airborne");
      const look = () => Object.assign(window, { waited: window.waited || isKnownButHeld() });
      new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    });
    await rollFirst(page);
    expect(await page.evaluate(() => window.waited)).toBe(false);
  });

  it("keeps every button out from under a notch in landscape", async () => {
    const { page } = await world.host({}, { viewport: [844, 390] });
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
    const underNotch = () =>
      page.locator("button:visible, a:visible").evaluateAll((all) =>
        all.length === 0
          ? ["no button is shown"]
          : all
              .filter((each) => {
                const { left, right, width } = each.getBoundingClientRect();
                return width > 1 && !each.matches(".read-out") && (left < 47 || right > innerWidth - 47);
              })
              .map((each) => each.outerHTML),
      );
    expect(await underNotch()).toEqual([]);
    await start(page);
    expect(await underNotch()).toEqual([]);
    await tap(page, "Menu");
    expect(await underNotch()).toEqual([]);
    await closeSheet(page);
  });

  it("keeps a TV on plain http awake with a video, and asks again for a lock that took a gesture", async () => {
    const likeSafari = (page) =>
      page.addInitScript(() => {
        const request = async () => {
          if (window.event?.type !== "click") throw new DOMException("No gesture", "NotAllowedError");
          window.locks = (window.locks ?? 0) + 1;
          return { release() {} };
        };
        Object.defineProperty(navigator, "wakeLock", { value: { request } });
      });
    const { page, code } = await world.host({}, { prepare: likeSafari });
    await start(page);
    await rollFirst(page);
    expect(await page.evaluate(() => window.locks)).toBe(1);

    const tv = await world.visit(`/${code}/tv`, { viewport: [1280, 720] });
    const video = tv.locator("video");
    await expect.poll(() => video.evaluate(({ paused, currentTime }) => !paused && currentTime > 0)).toBe(true);
    expect(await video.boundingBox()).toMatchObject({ width: 1280, height: 720 });
  });

  it("keeps an installed iPhone awake with a film that has sound and never ends, whatever its lock says", async () => {
    const likeAnInstalledIphone = (page) =>
      page.addInitScript(() => {
        const apple = { vendor: "Apple Computer, Inc.", standalone: true, audioSession: { type: "auto" } };
        for (const [name, value] of Object.entries(apple)) Object.defineProperty(navigator, name, { value });
      });
    const { page } = await world.host({}, { origin: world.server.url, prepare: likeAnInstalledIphone });
    await start(page);
    await rollFirst(page);
    const film = await page.locator("video").evaluate(async (video) => {
      await new Promise((rewound) => video.addEventListener("seeked", rewound));
      const { paused, muted, loop, srcObject, videoWidth, webkitAudioDecodedByteCount } = video;
      return [paused, muted, loop, srcObject, videoWidth > 0, webkitAudioDecodedByteCount > 0];
    });
    expect(film).toEqual([false, false, false, null, true, true]);
    expect(await page.evaluate(() => navigator.audioSession.type)).toBe("ambient");
  });

  it("drops sounds while audio is suspended", async () => {
    const suspend = (page) =>
      page.addInitScript(() => {
        Object.assign(window, { tones: 0, audioState: "suspended" });
        OscillatorNode.prototype.start = () => window.tones++;
        OscillatorNode.prototype.stop = () => {};
        Object.defineProperty(AudioContext.prototype, "state", { get: () => window.audioState });
      });
    const { page } = await world.host({}, { prepare: suspend, preferences: { sound: true } });
    await start(page);
    await rollFirst(page);
    expect(await page.evaluate(() => window.tones)).toBe(0);
    await page.evaluate(() => Object.assign(window, { audioState: "running" }).name);
    await page.locator(".tile.fits").last().tap();
    await expect.poll(() => page.evaluate(() => window.tones)).toBeGreaterThan(0);
  });

  it("asks the browser to keep its storage once a game is in it", async () => {
    const countRequests = (page) =>
      page.addInitScript(() => {
        window.asked = 0;
        navigator.storage.persist = async () => ++window.asked;
      });
    const secure = { origin: world.server.url, prepare: countRequests };
    const { page } = await world.host({ rules: { rounds: 1, tiles: "odds", reopen: "off" } }, secure);
    await world.server.loadDice([1, 1]);
    await start(page);
    expect(await page.evaluate(() => window.asked)).toBe(0);
    await playUntil(page);
    expect(await page.evaluate(() => window.asked)).toBe(1);
  });

  it("gives a home screen an icon without holes", async () => {
    const page = await world.visit("/");
    const icon = await fetch(world.server.url + (await page.locator("[rel=apple-touch-icon]").getAttribute("href")));
    const [pixels] = UPNG.toRGBA8(UPNG.decode(await icon.arrayBuffer()));
    expect(new Set(new Uint8Array(pixels).filter((_, at) => at % 4 === 3))).toEqual(new Set([255]));
  });

  it("tells a browser that is too old what to do, whether it lacks a feature or cannot read the script", async () => {
    const lacksDialogs = (page) => page.addInitScript(() => delete window.HTMLDialogElement);
    const getsNoScript = (page) => page.route("**/assets/*.js", (route) => route.abort());
    for (const prepare of [lacksDialogs, getsNoScript]) {
      const page = await world.visit("/KWMP/tv", { prepare });
      await see(page, "Open this address on a newer phone or computer.");
    }
  });
});
