import { readdirSync } from "node:fs";
import { range, replay } from "@dice-night/engine";
import { randomGame } from "@dice-night/engine/test-kit";
import { describe, expect, it, vi } from "vitest";
import { uiOf } from "../games/index.ts";
import { playersOf } from "../games/kit/sides.ts";
import * as english from "./en/index.ts";
import { text } from "./index.ts";
import { isUnnamed, LANGUAGES, languageAmong } from "./languages.ts";
import { loadWords, speak } from "./load.ts";
import { NOTICES } from "./notices.ts";
import { TOO_OLD } from "./too-old.ts";

vi.hoisted(() => {
  vi.stubGlobal("addEventListener", () => {});
  vi.stubGlobal("matchMedia", () => new EventTarget());
});

it.each([
  [["nl-BE", "fr-BE"], "nl"],
  [["pt-BR", "ES-419", "en"], "es"],
  [[undefined, "klingon", "de"], "de"],
  [["fry", "sv"], "en"],
  [[], "en"],
])("speaks the first language that it knows of %j", (tags, language) => expect(languageAmong(tags)).toBe(language));

it("knows a player without a name in any language", () => {
  expect(["Player", "Joueur", "Kim", ""].map(isUnnamed)).toEqual([true, true, false, false]);
});

/** Every sentence, or the source of the function that makes it, by its path. */
const sentencesIn = (words, path = "") =>
  typeof words === "object"
    ? Object.entries(words).flatMap(([key, inner]) => sentencesIn(inner, `${path}.${key}`))
    : [[path, String(words)]];

const PRINTED_NAMES = [
  ...["DICEN", "Basic", "2 VS 2", "Lucky", "Even", "Odds", "Easy Peasy", "3 Extreme", "Unlucky Number 7"],
  ...["7 TO GO", "Lord of the Board", "GO GO", "Time Attack"],
];

const throws = (value) => ({ value, unit: "throws" });

/** One throw, twelve throws within a sentence, ten thousand, and a list. */
const SAMPLES = {
  en: ["1 throw", "in 12 throws", "10,000", "1, 2, and 3"],
  nl: ["1 worp", "in 12 worpen", "10.000", "1, 2 en 3"],
  de: ["1 Wurf", "in 12 Würfen", "10.000", "1, 2 und 3"],
  es: ["1 tirada", "en 12 tiradas", "10.000", "1, 2 y 3"],
  fr: ["1 lancer", "en 12 lancers", "10\u00a0000", "1, 2 et 3"],
};

describe.each(LANGUAGES)("%s", (language) => {
  const spoken = () => speak(language).then(() => loadWords("all"));

  it("has its own plurals, numbers and lists", async () => {
    await spoken();
    const { dicen, format } = text;
    const [one, twelve, tenThousand, list] = SAMPLES[language];
    expect([format.scored(throws(1)), format.number(10_000), format.list([1, 2, 3])]).toEqual([one, tenThousand, list]);
    expect(dicen.cleared({ name: "Kim" }, throws(12))).toContain(twelve);
  });

  it("keeps the printed names", async () => {
    await spoken();
    const { name, basic, variants } = text.dicenRules;
    const names = [name, basic.name, ...Object.values(variants).map((variant) => variant.name)];
    expect(names).toEqual(expect.arrayContaining(PRINTED_NAMES));
  });

  it("tells every move of any game in whole sentences", async () => {
    await spoken();
    for (const seed of range(12)) {
      const { record } = randomGame(seed);
      const [ui, players] = [uiOf(record.game), playersOf(record, [0])];
      const told = replay(record).steps.flatMap((step) => ui.narrate(step, players));
      expect(told.length).toBeGreaterThan(0);
      expect(
        told.filter((each) => !/^[^\p{Ll}\s].*[.!]$/u.test(each) || /undefined|NaN|\[object| {2}/.test(each)),
      ).toEqual([]);
    }
  });
});

it.each(LANGUAGES.filter((language) => language !== "en"))("%s has no sentence left in English", async (language) => {
  const words = await import(`./${language}/index.ts`);
  const inEnglish = new Map(sentencesIn({ ...english, tooOld: TOO_OLD.en, pushed: NOTICES.en }));
  const left = sentencesIn({ ...words, tooOld: TOO_OLD[language], pushed: NOTICES[language] }).filter(
    ([path, said]) =>
      said === inEnglish.get(path) &&
      /[a-z]{2}( [a-z]+){2}/.test(said) &&
      !PRINTED_NAMES.includes(said) &&
      !path.startsWith(".format"),
  );
  expect(left).toEqual([]);
});

const PARTS = readdirSync(new URL("en", import.meta.url)).flatMap((file) => file.match(/(?<=^for-)[\w-]+/) ?? []);

it.each(PARTS)("has the same sections for %s in every language", async (part) => {
  const sectionsIn = async (language) => Object.keys(await import(`./${language}/for-${part}.ts`)).sort();
  for (const language of LANGUAGES) expect(await sectionsIn(language), language).toEqual(await sectionsIn("en"));
});
