// How long a player waits after Roll and after Close, over links of several lengths: npx tsx bench/distance.ts [turns]
import { createTable } from "../apps/server/test/support/client.ts";
import { startServer } from "../apps/server/test/support/server.ts";
import { launchChromium, newDevice } from "../apps/web/e2e/support/chromium.ts";
import { unreliableNetwork } from "../apps/web/e2e/support/network.ts";
import { start } from "../apps/web/e2e/support/play.ts";
import { median } from "./server/load.ts";

const TURNS = Number(process.argv[2] ?? 30);
const ROUND_TRIPS_MS = [0, 150, 300, 600];
const JITTER = 0.2;

/**
 * Runs in the page, with no pause between taps, which is the hardest case: a roll then waits for the close before it. It
 * counts a wait from a tap to the first frame with the next thing to tap, and passes over those that end a round.
 */
const PLAY = `async (turns) => {
  const on = (selector) => [...document.querySelectorAll(selector + ':not([aria-disabled="true"])')].at(-1);
  const NEXT = {
    roll: '.foot [aria-keyshortcuts^="R"]',
    close: '.foot [aria-keyshortcuts^="C"]',
    tile: ".hand .tile.fits:not(.picked)",
    again: ".result .dock .primary",
  };
  const frame = () => new Promise(requestAnimationFrame);
  const round = () => document.querySelector(".top-bar").textContent;
  const waits = { roll: [], close: [] };
  let last;
  while (Math.min(waits.roll.length, waits.close.length) < turns) {
    await frame();
    const kind = Object.keys(NEXT).find((each) => on(NEXT[each]));
    if (!kind) continue;
    const goesOn = last?.round === round() && kind === { roll: "tile", close: "roll" }[last?.kind];
    if (goesOn) waits[last.kind].push(performance.now() - last.at);
    last = { kind, round: round(), at: performance.now() };
    on(NEXT[kind]).click();
  }
  return waits;
}`;

const [server, browser] = await Promise.all([startServer(), launchChromium()]);
const network = await unreliableNetwork(server, () => {});
network.jitter = () => JITTER * (2 * Math.random() - 1);
const rows = {};
for (const roundTripMs of ROUND_TRIPS_MS) {
  const { code, token } = await createTable(server, { rules: { rounds: 10, reopen: "off" } });
  const storage = { token, preferences: { name: "Kim", sound: false } };
  const device = await newDevice(browser, network.origin, { storage, reducedMotion: "no-preference" });
  const page = await device.newPage();
  network.roundTripMs = 0;
  await page.goto(`/${code}`);
  await start(page);
  network.roundTripMs = roundTripMs;
  const { roll, close } = await page.evaluate(`(${PLAY})(${TURNS})`);
  rows[`${roundTripMs} ms`] = {
    "after Roll": Math.round(median(roll)),
    "after Close": Math.round(median(close)),
    together: Math.round(median(roll) + median(close)),
    "slowest Roll": Math.round(Math.max(...roll)),
  };
  await device.close();
}
console.table(rows);
await Promise.all([browser.close(), server.stop()]);
process.exit();
