import { BASE } from "../../site/paths.ts";
import { language } from "../../text/load.ts";
import { isHeldBeyond } from "./holds.ts";
import { tellNotKept } from "./not-kept.ts";
import { ownRelease } from "./own-release.ts";
import { NO_ROOM, RELEASE_PATH, type Release } from "./release.ts";

const CHECK_EVERY_MS = 600_000;
const RETRY_MS = 500;
/** Nothing is reloaded under someone's finger. */
const HANDS_OFF_MS = 3000;

export const fetchRelease = (): Promise<Release | undefined> =>
  fetch(BASE + RELEASE_PATH)
    .then((response) => response.json())
    .catch(() => {});

/** Plain http has none. */
const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;

/** The address tells the worker, and its successors, whose words to keep. */
async function install(): Promise<void> {
  if (!language.peek()) return;
  try {
    const registration = await workers?.register(`${BASE}/sw.js?language=${language.peek()}`);
    if (!registration?.installing) await registration?.update();
  } catch (error) {
    // A network's failure is a TypeError.
    if (error instanceof DOMException && !workers?.controller) tellNotKept("app");
  }
}

function isTyping(): boolean {
  const field = document.querySelector<HTMLInputElement>("input:focus, textarea:focus");
  // Of the inputs, only those that take text have a caret.
  return !!field?.value && field.selectionStart !== null;
}

/** Has the browser keep this release for use without a network, and moves on to the next one at a safe moment. */
export function followReleases(): void {
  if (!ownRelease) return;
  let isOutdated = false;
  let lacksPart = false;
  let touchedAt = Date.now();

  function isBusy(): boolean {
    if (isTyping()) return true;
    if (lacksPart) return isHeldBeyond(Number.MAX_VALUE);
    const now = Date.now();
    return isHeldBeyond(now) || now < touchedAt + HANDS_OFF_MS || document.querySelector("dialog[open]") !== null;
  }

  /** Asks anew just before it reloads, so that a server which has gone meanwhile costs nobody their page. */
  async function renew(): Promise<void> {
    isOutdated = false;
    const id = (await fetchRelease())?.id;
    if (!id || id === ownRelease || id === history.state?.reloadedFor) return;
    isOutdated = isBusy();
    if (isOutdated) return;
    history.replaceState({ ...history.state, reloadedFor: id }, "");
    location.reload();
  }

  function check(): void {
    void install();
    void renew();
  }

  // Tells the service worker that this release's parts are still needed.
  navigator.locks?.request(BASE + ownRelease, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});
  workers?.addEventListener("controllerchange", renew);
  workers?.addEventListener("message", ({ data }) => {
    if (data !== NO_ROOM) return;
    tellNotKept("app");
    // There is that to read before any reload.
    touchedAt = Date.now();
    void renew();
  });
  document.addEventListener("visibilitychange", () => document.hidden || check());
  addEventListener("vite:preloadError", () => {
    lacksPart = true;
    check();
  });
  for (const touch of ["pointerdown", "keydown", "wheel"]) {
    addEventListener(touch, () => {
      touchedAt = Date.now();
    });
  }
  setInterval(check, CHECK_EVERY_MS);
  setInterval(() => isOutdated && !isBusy() && renew(), RETRY_MS);
  language.subscribe(install);
  // A page that came from the server is the latest.
  if (workers?.controller) void renew();
}
