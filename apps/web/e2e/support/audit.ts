import { readFileSync } from "node:fs";
import { expect } from "vitest";

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

const LEAST_TAP = 44;

/** Axe finds nothing, nothing scrolls sideways, and everything to tap is large enough. */
export async function audit(page, screen) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const faults = await page.evaluate(async (least) => {
    // At the foot of a page, the sticky main button lies over no other control.
    scrollTo(0, document.documentElement.scrollHeight);
    const { violations } = await window.axe.run({
      resultTypes: ["violations"],
      rules: { "target-size": { enabled: true } },
    });
    const controls = [...document.querySelectorAll("button, a, input, select, summary")].filter((each) =>
      each.checkVisibility(),
    );
    const small = controls.filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < least);
    return [
      ...(controls.length === 0 ? ["nothing to tap is shown"] : []),
      ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      ...small.map((each) => `too small: ${each.outerHTML}`),
      ...(document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : []),
    ];
  }, LEAST_TAP);
  expect(faults, screen).toEqual([]);
}

const BOX = ["header", ".seat-card", ".box", ".roll", ".roll .die", ".caption"];
const BUTTONS = [".foot", ".actions > *"];

/** The parts of each screen that does not scroll. They must all be there, and on any screen that has one it must fit. */
const SCREENS = {
  dicen: [...BOX, ...BUTTONS, ".rim", ".hand", ".hand .tile"],
  tenThousand: [...BOX, ...BUTTONS, ".shelf", ".figure", ".you"],
  offer: ["header", ".seat-card", ".box", ".offer .actions", ".crown"],
  watched: [...BOX, ".spotlight"],
  watchedOffer: ["header", ".seat-card", ".box", ".spotlight", ".crown"],
  wall: ["header", ".seat-card", ".spotlight", ".ranking li"],
  tvLobby: ["header", ".tv .join-sign", ".tv-seats li"],
  tvResult: ["header", ".tv .step", ".tv .block", ".tv .awards", ".tonight li"],
  tvResultOfMany: ["header", ".tv .step", ".tv .block", ".tv .also-played li", ".tonight li"],
};

/** These may lie on others, but may never be cut short, as a name may. */
const WHOLE = [".figure", ".you", ".crown", ".roll .die"];

const PARTS = Object.values(SCREENS)
  .flat()
  .filter((part) => !WHOLE.includes(part));

function misfitsOn({ needed, parts, whole }) {
  const SLACK = 2;
  const visible = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.offsetHeight > 1);
  const nameOf = (each) => `${each.className || each.tagName} (${each.textContent.slice(0, 24)})`;
  const sticksOut = (inner, outer) =>
    Math.max(outer.left - inner.left, inner.right - outer.right, outer.top - inner.top, inner.bottom - outer.bottom) >
    SLACK;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  function isCutOff(each) {
    const box = each.getBoundingClientRect().toJSON();
    for (let outer = each.parentElement; outer !== document.body; outer = outer.parentElement) {
      const { overflow, overflowY } = getComputedStyle(outer);
      const frame = outer.getBoundingClientRect();
      // The lists beside a wide table scroll, so there it is the list that must fit from top to bottom.
      if (overflowY === "auto" && outer.closest(".side-panel"))
        Object.assign(box, { top: frame.top, bottom: frame.bottom });
      if (overflow !== "visible" && sticksOut(box, frame)) return true;
    }
    return sticksOut(box, { left: 0, top: 0, right: innerWidth, bottom: innerHeight });
  }
  const all = visible(parts);
  return [
    ...needed.filter((part) => visible(part).length === 0).map((part) => `${part} is missing`),
    ...(document.documentElement.scrollHeight > innerHeight ? ["the page scrolls"] : []),
    ...[...all, ...visible(whole)].filter(isCutOff).map((each) => `${nameOf(each)} is cut off`),
    ...all.flatMap((a, at) =>
      all
        .slice(at + 1)
        .filter((b) => (a.contains(b) ? sticksOut : overlap)(b.getBoundingClientRect(), a.getBoundingClientRect()))
        .map((b) => `${nameOf(b)} ${a.contains(b) ? "sticks out of" : "lies on"} ${nameOf(a)}`),
    ),
  ];
}

/** A new size takes some frames to be measured and rendered, and may bring a panel that has yet to load. */
async function settle() {
  const isLoading = () => document.querySelector(".side-panel:not(:has(h2))");
  for (let frames = 0; frames < 3 || isLoading(); frames++) await new Promise(requestAnimationFrame);
}

/** The page shows one of `SCREENS` and does not scroll, and no part of it is cut off or lies on another. */
export async function expectToFit(page, screen, viewports) {
  expect(Object.keys(SCREENS)).toContain(screen);
  expect(viewports).not.toEqual([]);
  const selectors = { needed: SCREENS[screen], parts: PARTS.join(), whole: WHOLE.join() };
  for (const [width, height] of viewports) {
    await page.setViewportSize({ width, height });
    await page.evaluate(settle);
    const misfits = () => page.evaluate(misfitsOn, selectors);
    await expect.poll(misfits, { message: `${screen} at ${width}x${height}`, timeout: 30_000 }).toEqual([]);
  }
}
