import { chromium } from "playwright-core";
import { findProgram } from "../../../server/test/support/programs.ts";

/** Not localhost, so that pages run without a secure context, as they do for friends on one Wi-Fi. */
export const HOST = "table.test";

export const HOW_TO_GET_CHROMIUM =
  "needs Chromium: install it (on Debian, `apt install chromium`), or set CHROMIUM_PATH to a Chrome or Chromium.";

export const chromiumPath =
  process.env.CHROMIUM_PATH ||
  ["chromium", "chromium-browser", "google-chrome", "chrome.exe"].map(findProgram).find(Boolean);

/** The same engine without the browser around it, which saves a third of the work. It cannot install a page. */
export const shellPath = process.env.CHROMIUM_PATH || findProgram("chromium-headless-shell") || chromiumPath;

export const launchChromium = (executablePath = chromiumPath) =>
  chromium.launch({
    executablePath,
    args: [
      // Chromium would otherwise load two pages of its own for each device, which doubles the cost of one.
      "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,PaintHolding,MediaRouter",
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1`,
      "--no-proxy-server",
      "--disable-gpu",
      "--disable-quic",
    ],
  });

/** Playwright's `storageState` would load a page for this alone. */
function fillStorage({ origin, storage }) {
  if (location.origin !== origin || localStorage.isFilled) return;
  for (const [name, value] of Object.entries(storage)) {
    localStorage[`dice-night:${name}`] = JSON.stringify({ version: 1, value });
  }
  localStorage.isFilled = true;
}

function watchWrites() {
  const [frame, later, writes] = [requestAnimationFrame, setTimeout, new Set()];
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...args) {
    const begun = transaction.apply(this, args);
    writes.add(begun);
    for (const end of ["complete", "abort"]) begun.addEventListener(end, () => writes.delete(begun));
    return begun;
  };
  window.untilStored = async () => {
    do await new Promise((next) => frame(() => later(next)));
    while (writes.size > 0);
  };
}

/** A page shows a change a moment before it has stored it, and only a script leaves within that moment. */
function leaveOnceStored(page) {
  for (const way of ["goto", "reload"]) {
    const leave = page[way].bind(page);
    page[way] = async (...args) => {
      if (page.url() !== "about:blank") await page.evaluate(() => window.untilStored?.()).catch(() => {});
      return leave(...args);
    };
  }
}

/** A browser profile of its own, with these values in the page's storage on its first visit. */
export async function newDevice(browser, origin, { storage = {}, viewport = [390, 844], ...options } = {}) {
  const device = await browser.newContext({
    baseURL: origin,
    viewport: { width: viewport[0], height: viewport[1] },
    hasTouch: true,
    reducedMotion: "reduce",
    ...options,
  });
  await device.addInitScript(fillStorage, { origin, storage });
  await device.addInitScript(watchWrites);
  return device.on("page", leaveOnceStored);
}

/** A table in the page draws its secret from the browser, so a test seeds the browser. */
export const seedBrowser = (page) =>
  page.context().addInitScript(() => {
    if (location.href === "about:blank") return;
    let state = Number(sessionStorage.seed ?? 7);
    crypto.getRandomValues = (values) => {
      for (const at of values.keys()) {
        state = (state * 48_271) % 0x7fffffff;
        values[at] = state;
      }
      sessionStorage.seed = state;
      return values;
    };
  });
