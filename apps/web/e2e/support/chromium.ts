import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** Not localhost, so that pages run without a secure context, as they do for friends on one Wi-Fi. */
export const HOST = "table.test";

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];

export const HOW_TO_GET_CHROMIUM =
  "Chromium was not found: install it (on Debian, `apt install chromium`), or set CHROMIUM_PATH to a Chrome or Chromium.";

export const chromiumPath =
  process.env.CHROMIUM_PATH ||
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => PROGRAMS.map((program) => join(folder, program)))
    .find(existsSync);

export const launchChromium = () =>
  chromium.launch({
    executablePath: chromiumPath,
    args: [
      // Chromium would otherwise load two pages of its own for each device, which doubles the cost of one.
      "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,PaintHolding,MediaRouter",
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1`,
      "--no-proxy-server",
      "--disable-gpu",
      "--disable-quic",
    ],
  });

/** A browser profile of its own, with these values in the page's storage on its first visit. */
export function newDevice(browser, origin, { storage = {}, viewport = [390, 844], ...options } = {}) {
  const localStorage = Object.entries(storage).map(([name, value]) => ({
    name: `dice-night:${name}`,
    value: JSON.stringify({ version: 1, value }),
  }));
  return browser.newContext({
    baseURL: origin,
    viewport: { width: viewport[0], height: viewport[1] },
    hasTouch: true,
    reducedMotion: "reduce",
    storageState: { cookies: [], origins: [{ origin, localStorage }] },
    ...options,
  });
}
