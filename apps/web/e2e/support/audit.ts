import axe from "axe-core";
import { expect } from "vitest";

const LEAST_TAP = 44;

/** Axe finds nothing, nothing scrolls sideways, and everything to tap is large enough. */
export async function audit(page, screen) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const faults = await page.evaluate(async (least) => {
    // At the foot of a page, the sticky main button lies over no other control.
    scrollTo(0, document.documentElement.scrollHeight);
    const { violations } = await window.axe.run({
      resultTypes: ["violations"],
      rules: { "target-size": { enabled: true } },
    });
    const small = [...document.querySelectorAll("button, a, input, select, summary")].filter(
      (each) => each.checkVisibility() && Math.min(each.offsetWidth, each.offsetHeight) < least,
    );
    return [
      ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      ...small.map((each) => `too small: ${each.outerHTML}`),
      ...(document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : []),
    ];
  }, LEAST_TAP);
  expect(faults, screen).toEqual([]);
}

/** The page does not scroll, and no part of the table is cut off or lies on another. */
export async function expectToFit(page, viewports) {
  for (const [width, height] of viewports) {
    await page.setViewportSize({ width, height });
    const misfits = () =>
      page.evaluate(() => {
        const parts = [...document.querySelectorAll("header, .seat-card, .tray-content > *, .foot, .tv-columns > *")];
        const boxes = parts.map((part) => ({ name: part.className, ...part.getBoundingClientRect().toJSON() }));
        const overlap = (a, b) =>
          Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
          Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
        return [
          ...(document.documentElement.scrollHeight > innerHeight ? ["the page scrolls"] : []),
          ...boxes
            .filter(({ bottom, right }) => bottom > innerHeight || right > innerWidth)
            .map(({ name }) => `${name} is cut off`),
          ...boxes.flatMap((a, at) =>
            boxes
              .slice(at + 1)
              .filter((b) => overlap(a, b))
              .map((b) => `${a.name} lies on ${b.name}`),
          ),
        ];
      });
    await expect.poll(misfits, { message: `${width}x${height}`, timeout: 3000 }).toEqual([]);
  }
}
