import { putInWords, type Refused } from "@dice-night/protocol";
import { signal } from "@preact/signals";
import type * as english from "./en/index.ts";

/** The same shape, with any words. */
type Reworded<English> = English extends string
  ? string
  : English extends (...facts: infer Facts) => infer Sentence
    ? (...facts: Facts) => Reworded<Sentence>
    : { readonly [Key in keyof English]: Reworded<English[Key]> };

/** Every word of the page. English sets the shape, so a sentence that another language lacks is a type error. */
export type Catalogue = Reworded<typeof english>;

const catalogue = signal<Partial<Catalogue>>({});

/** Whatever has read `text` while rendering is rendered again. */
export function setWords(sections: Partial<Catalogue>): void {
  catalogue.value = sections;
}

/** The catalogue in force. Read it where the words are needed: what a module kept at load would outlive a change. */
export const text = new Proxy({} as Catalogue, {
  get(_, section: keyof Catalogue) {
    const words = catalogue.value[section];
    if (!words) throw new Error(`text.${section} was read before it was loaded.`);
    return words;
  },
});

const saidAlike =
  <Cause extends string>(...causes: Cause[]) =>
  (sentence: string) =>
    Object.fromEntries(causes.map((cause) => [cause, sentence])) as Record<Cause, string>;

/** Refusals that a player need not tell apart, so that each language words them once. */
export const outOfDate = saidAlike(
  "badMove",
  "badRequest",
  "wrongMethod",
  "otherRelease",
  "badMessage",
  "undecodable",
  "unknownMessage",
  "otherOrigin",
  "noSuchSeason",
);
export const notNow = saidAlike("unavailable", "tableNotLoaded", "notAnswering", "noRoom", "tooManyCopies");

/** No refusal means that no answer came. One without `params` is the engine's, and may need details that it lacks. */
export function wordsFor(refused: Refused | undefined): string {
  if (!refused) return text.common.unreachable;
  const { reason, message, params } = refused;
  const words = params ? putInWords(text.refusals, params) : text.refusals[reason];
  return typeof words === "string" ? words : message;
}
