import { readFileSync } from "node:fs";
import { expect, it, vi } from "vitest";
import { text } from "./index.ts";
import { language, loadWords, speak } from "./load.ts";

/** The sections that these modules can read, with all that they import at once. */
function sectionsReadBy(entries) {
  const modules = new Set(entries.map((path) => new URL(`../${path}`, import.meta.url).href));
  const sections = new Set();
  for (const module of modules) {
    const source = readFileSync(new URL(module), "utf8");
    for (const [, path] of source.matchAll(/^import (?!type)[^;]*?"(\.[^"]+\.tsx?)";/gm))
      modules.add(new URL(path, module).href);
    for (const [, section] of source.matchAll(/(?<![.\w])text\.(\w+)(?![\w(])/g)) sections.add(section);
  }
  return [...sections];
}

it.each([
  ["home", ["main.tsx", "pages/home/home-page.tsx"], "todaysBox"],
  ["table", ["pages/table/arrival/online-page.tsx"], "votes"],
  [
    "lobby",
    ["pages/table/lobby/lobby.tsx", "pages/table/lobby/unseated.tsx", "pages/table/arrival/invitation.tsx"],
    "primer",
  ],
  ["dicen", ["games/dicen/index.ts"], "stakes"],
  ["tenThousand", ["games/ten-thousand/index.ts"], "stakes"],
  ["tv", ["pages/tv/tv-page.tsx"], "chances"],
])("has loaded every word that a %s page can read", async (vocabulary, entries, deepSection) => {
  vi.resetModules();
  const [fresh, { text: words }] = await Promise.all([import("./load.ts"), import("./index.ts")]);
  await fresh.loadWords(vocabulary);
  const sections = sectionsReadBy(entries);
  expect(sections).toContain(deepSection);
  for (const section of sections) expect.soft(() => words[section]).not.toThrow();
  expect(() => words.review).toThrow();
});

it("ends with all the words of the last language asked for, whatever is asked meanwhile", async () => {
  await Promise.all([speak("de"), loadWords("all"), speak("nl"), loadWords("table")]);
  const words = await import("./nl/index.ts");
  expect([language.value, text.common, text.review]).toEqual(["nl", words.common, words.review]);
});
