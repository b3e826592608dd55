import { expect } from "vitest";

/** Changes the language as another tab of the same browser would, which leaves the screen as it is. */
export async function changeLanguage(page, language) {
  const before = await phrasesOn(page);
  await page.evaluate((chosen) => {
    const key = "dice-night:preferences";
    const stored = JSON.parse(localStorage[key]);
    localStorage[key] = JSON.stringify({ ...stored, value: { ...stored.value, language: chosen } });
    dispatchEvent(new StorageEvent("storage", { key }));
  }, language);
  await page.waitForFunction((chosen) => document.documentElement.lang === chosen, language, { polling: 10 });
  // Until the page has rendered, a check would pass on the last language's words.
  const left = async () => (await phrasesOn(page)).filter((phrase) => before.includes(phrase)).length;
  await expect.poll(left, { message: `a change to ${language}` }).toBeLessThan(before.length / 2);
}

/** All that the page shows or tells a screen reader, but for notices, which are not retold. */
export const wordsOn = (page) =>
  page.evaluate(() => {
    const told = [...document.querySelectorAll("#app *:not(.notices *)")].flatMap((each) => [
      ...[...each.childNodes].map((child) => child.nodeType === Node.TEXT_NODE && child.data),
      ...["aria-label", "title", "placeholder"].map((name) => each.getAttribute(name)),
    ]);
    return [...new Set([document.title, ...told].filter(Boolean).map((words) => words.trim()))];
  });

/** What can hardly be a name, a number or a word that two languages share. */
export const phrasesOn = async (page) =>
  (await wordsOn(page)).filter((words) => /\b[a-z]+ [a-z]{2,}\b/.test(words.replace("Lord of the Board", "")));

/** Words that are cut off, stick out of their button, or break in the middle. Names may give way. */
export const misfitWordsOn = (page) =>
  page.evaluate(() => {
    const [SLACK, ARROW] = [1.5, 20];
    const area = document.querySelector("dialog[open]") ?? document.body;
    const faults = document.documentElement.scrollWidth > innerWidth ? ["the page scrolls sideways"] : [];
    let checked = 0;
    const walker = document.createTreeWalker(area, NodeFilter.SHOW_TEXT);

    function framesAround(element) {
      const frames = [];
      for (let outer = element; outer !== document.body; outer = outer.parentElement) {
        const { overflowX, overflowY } = getComputedStyle(outer);
        if ([overflowX, overflowY].includes("auto")) break;
        if (overflowX !== "visible" || outer.matches("button, .button, td, th, .card")) {
          frames.push(outer.getBoundingClientRect());
        }
      }
      return frames;
    }

    while (walker.nextNode()) {
      const { currentNode: node } = walker;
      const { parentElement: parent } = node;
      if (
        !parent.checkVisibility() ||
        parent.closest(".unseen, .player-name, .award-title strong, bdi, svg, select, .notices")
      )
        continue;
      const frames = framesAround(parent);
      if (frames.some(({ width }) => width <= 1)) continue;
      for (const { 0: word, index } of node.data.matchAll(/\p{L}+|\d+/gu)) {
        checked++;
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const lines = new Set([...range.getClientRects()].map(({ top }) => top));
        const { left, right, top, bottom } = range.getBoundingClientRect();
        const middle = (top + bottom) / 2;
        const isCut = frames.some(
          (frame) =>
            left < frame.left - SLACK || right > frame.right + SLACK || middle < frame.top || middle > frame.bottom,
        );
        if (lines.size > 1 || (isCut && lines.size > 0)) {
          faults.push(`“${node.data.trim()}” ${isCut ? "is cut" : "breaks"} at ${word}`);
          break;
        }
      }
    }

    const pen = document.createElement("canvas").getContext("2d");
    for (const field of area.querySelectorAll("select, input[placeholder]")) {
      const { font, paddingLeft, paddingRight } = getComputedStyle(field);
      const room =
        field.clientWidth -
        Number.parseFloat(paddingLeft) -
        Number.parseFloat(paddingRight) -
        (field.options ? ARROW : 0);
      pen.font = font;
      for (const words of field.options ? [...field.options].map(({ text }) => text) : [field.placeholder]) {
        if (field.checkVisibility() && pen.measureText(words).width > room + SLACK)
          faults.push(`“${words}” is cut in its field`);
      }
    }
    return checked > 0 ? faults : ["no word is shown"];
  });
