// How soon a tap is answered, and how many of a roll's frames are dropped, on a slow phone:
// npx tsx bench/smooth.ts [seconds] [pattern of the tables' names]
import { setTimeout as delay } from "node:timers/promises";
import { createTable, Guest, newToken } from "../apps/server/test/support/client.ts";
import { BIN, startServer } from "../apps/server/test/support/server.ts";
import { HOST, launchChromium, newDevice } from "../apps/web/e2e/support/chromium.ts";
import { NEXT_TAPS, start } from "../apps/web/e2e/support/play.ts";
import { range } from "../packages/engine/src/index.ts";

const SECONDS = Number(process.argv[2] ?? 60);
const WANTED = new RegExp(process.argv[3] ?? "");
const CPU_SLOWDOWN = 4;
const FLIGHT_MS = 650;
const THINK_MS = 300;
const RIVALS_PAUSE_MS = 1200;

const TABLES = {
  "DICEN alone": { game: "dicen", rules: { rounds: 10 }, rivals: 0 },
  "DICEN, 4 people": { game: "dicen", rules: { rounds: 10 }, rivals: 3 },
  "Dice 10,000, 4 people": { game: "tenThousand", rules: {}, rivals: 3 },
  "DICEN all at once, 30 people": { game: "dicen", rules: { turns: "together", rounds: 10 }, rivals: 29 },
};

/** Runs in the page. The browser times each tap until the next paint, but reports none under 16 ms. */
const WATCH = `(selectors) => {
  window.taps = {};
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries())
      if (id) taps[id] = Math.max(taps[id] ?? 0, duration);
  }).observe({ type: "event", durationThreshold: 16 });
  window.nextTarget = () => {
    const found = !document.querySelector(".airborne") && selectors.map((each) => [...document.querySelectorAll(each)].pop()).find(Boolean);
    const box = found && found.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
  };
}`;

/** From the compositor's own report on each frame that was due while dice tumbled: whether it reached the screen. */
function framesInFlight(trace) {
  const { traceEvents } = JSON.parse(trace);
  const throws = traceEvents.filter(({ name, args }) => name === "Animation" && args.data?.nodeName?.includes("cube"));
  const isInFlight = (time) => throws.some(({ ts }) => time >= ts && time < ts + FLIGHT_MS * 1000);
  const shown = new Map();
  for (const { name, ts, args } of traceEvents) {
    const frame = name === "PipelineReporter" && args.frame_reporter;
    if (!frame || frame.state === "STATE_NO_UPDATE_DESIRED" || !isInFlight(ts)) continue;
    shown.set(frame.frame_sequence, shown.get(frame.frame_sequence) || frame.state !== "STATE_DROPPED");
  }
  return [...shown.values()];
}

async function measure(server, browser, { rivals, ...table }) {
  const { code, token } = await createTable(server, table);
  const storage = { token, preferences: { name: "Kim" } };
  const device = await newDevice(browser, `http://${HOST}:${server.port}`, { storage, reducedMotion: "no-preference" });
  const page = await device.newPage();
  await page.goto(`/${code}`);
  await page.locator(".lobby").waitFor();
  const guests = [];
  for (const index of range(rivals))
    guests.push(await Guest.join(server, code, { name: `Rival ${index}`, token: newToken() }));
  await start(page);
  await (await device.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.evaluate(`(${WATCH})(${JSON.stringify(NEXT_TAPS)})`);

  await browser.startTracing(page, { categories: ["blink.animations", "disabled-by-default-devtools.timeline.frame"] });
  const endsAt = Date.now() + SECONDS * 1000;
  const playing = guests.map(async (guest, index) => {
    for (await delay((index / rivals) * RIVALS_PAUSE_MS); Date.now() < endsAt; await delay(RIVALS_PAUSE_MS)) {
      if (guest.nextMove()) guest.send("move", guest.nextMove());
    }
  });
  let tapCount = 0;
  while (Date.now() < endsAt) {
    // A tap comes one reaction time after its target has appeared.
    const isOffered = await page.evaluate("nextTarget()");
    await delay(THINK_MS);
    const target = isOffered && (await page.evaluate("nextTarget()"));
    if (!target) continue;
    await page.touchscreen.tap(...target);
    tapCount++;
  }
  const taps = await page.evaluate("taps");
  const frames = framesInFlight(await browser.stopTracing());
  await Promise.all(playing);
  await Promise.all([device.close(), ...guests.map((guest) => guest.close())]);

  const slowestFirst = Object.values(taps).sort((a, b) => b - a);
  return {
    taps: tapCount,
    "median tap, ms": slowestFirst[Math.floor(tapCount / 2)] ?? 16,
    "95th percentile, ms": slowestFirst[Math.floor(tapCount / 20)] ?? 16,
    "over 100 ms": slowestFirst.filter((ms) => ms > 100).length,
    "slowest tap, ms": slowestFirst[0] ?? 16,
    "frames in flight": frames.length,
    dropped: `${((100 * frames.filter((isShown) => !isShown).length) / frames.length).toFixed(1)}%`,
  };
}

const [server, browser] = await Promise.all([
  startServer({}, { command: [process.execPath, process.env.DICE_NIGHT ?? BIN] }),
  launchChromium(),
]);
try {
  const rows = {};
  for (const [name, table] of Object.entries(TABLES)) {
    if (WANTED.test(name)) rows[name] = await measure(server, browser, table);
  }
  console.table(rows);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
