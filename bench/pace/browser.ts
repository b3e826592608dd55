// One game against three bots in Chromium, in real time.
import { createTable, fetchRecord } from "../../apps/server/test/support/client.ts";
import { startServer } from "../../apps/server/test/support/server.ts";
import { HOST, launchChromium, newDevice } from "../../apps/web/e2e/support/chromium.ts";
import { addBot, gameIdOf } from "../../apps/web/e2e/support/play.ts";
import { CHOICE_MS } from "../../apps/web/src/games/kit/length/simulate.ts";

/** Runs in the page: starts the game, makes each real choice after `choiceMs`, and watches what the main button says. */
const PLAYER = `async (choiceMs) => {
  const find = (selector) => document.querySelector(selector);
  const frame = () => new Promise(requestAnimationFrame);
  const MAIN = ".foot [aria-keyshortcuts~=Enter]";
  find(".dock .primary").click();
  while (!find(".play-area")) await frame();
  const startedAt = performance.now();
  let [last, waitedMs, choiceSince] = [startedAt, 0, null];
  for (; !find(".podium"); await frame()) {
    const now = performance.now();
    const main = find(MAIN);
    if (find(".ranking") || main?.textContent.trim().startsWith("Waiting")) waitedMs += now - last;
    last = now;
    const canMove = main && (main.ariaDisabled === "false" || main.textContent.trim().startsWith("Pick"));
    choiceSince = canMove ? (choiceSince ?? now) : null;
    if (!canMove || now - choiceSince < choiceMs) continue;
    while (find(MAIN).textContent.trim().match(/^Pick|…/) && find(".hand .fits")) {
      [...document.querySelectorAll(".hand .fits")].at(-1).click();
      await frame();
    }
    find(MAIN).click();
    choiceSince = null;
  }
  return { ms: performance.now() - startedAt, waitedMs };
}`;

export async function playInBrowser(rules) {
  const [server, browser] = await Promise.all([startServer({ BOT_DELAY_MS: "" }), launchChromium()]);
  try {
    const { code, token } = await createTable(server, { rules });
    const storage = { token, preferences: { name: "Kim", autoRoll: true, autoForced: true } };
    const device = await newDevice(browser, `http://${HOST}:${server.port}`, {
      storage,
      reducedMotion: "no-preference",
    });
    const page = await device.newPage();
    await page.goto(`/${code}`);
    for (const bot of [1, 2, 3]) {
      await addBot(page, "Casual");
      await page.locator(".player-name").nth(bot).waitFor();
    }
    const measured = await page.evaluate(`(${PLAYER})(${CHOICE_MS})`);
    return { ...measured, record: await fetchRecord(server, await gameIdOf(page)) };
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
