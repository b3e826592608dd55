// How long a player waits after "Close and roll", over links of several lengths: npx tsx bench/distance.ts [turns]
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
 * Runs in the page. The roll is sent when the close before it is confirmed, which is the hardest case. It counts a wait
 * from the tap to the first frame with tiles to pick, and passes over those that end a round.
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
  const waits = [];
  let last;
  while (waits.length < turns) {
    await frame();
    const kind = Object.keys(NEXT).find((each) => on(NEXT[each]));
    if (!kind) continue;
    if (last?.round === round() && last.kind === "close" && kind === "tile") waits.push(performance.now() - last.at);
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
  const waits = await page.evaluate(`(${PLAY})(${TURNS})`);
  rows[`${roundTripMs} ms`] = { median: Math.round(median(waits)), slowest: Math.round(Math.max(...waits)) };
  await device.close();
}
console.table(rows);
await Promise.all([browser.close(), server.stop()]);
process.exit();
