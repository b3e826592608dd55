import { batch, signal } from "@preact/signals";
import { type Catalogue, setWords } from "./index.ts";
import type { Language } from "./languages.ts";

/** The parts of a language that each takes. Home and a live table must be light, so they do without the rest. */
const VOCABULARIES = { home: ["home"], table: ["home", "table"], all: ["home", "table", "rest"] };

export type Vocabulary = keyof typeof VOCABULARIES;

const PARTS = import.meta.glob<Partial<Catalogue>>("./*/for-*.ts");

/** That of the words in `text`. There is none until the first have come. */
export const language = signal<Language | undefined>(undefined);

let loaded: Vocabulary = "home";
let lastChange: Promise<unknown> = Promise.resolve();

/** One at a time, so that `text` never holds words of two languages. */
function inTurn(change: () => Promise<void>): Promise<void> {
  const made = lastChange.then(change);
  lastChange = made.catch(() => {});
  return made;
}

async function load(wanted: Language, vocabulary: Vocabulary): Promise<void> {
  const parts = await Promise.all(VOCABULARIES[vocabulary].map((part) => PARTS[`./${wanted}/for-${part}.ts`]?.()));
  loaded = vocabulary;
  batch(() => {
    setWords(Object.assign({}, ...parts));
    language.value = wanted;
  });
}

export async function loadWords(vocabulary: Vocabulary): Promise<void> {
  const isMissing = () => !language.peek() || VOCABULARIES[vocabulary].length > VOCABULARIES[loaded].length;
  if (isMissing()) await inTurn(async () => void (isMissing() && (await load(language.peek() ?? "en", vocabulary))));
}

/** Changes to the first of these that can be fetched. It fails, and changes nothing, if none can. */
export const speak = (...languages: Language[]): Promise<void> =>
  inTurn(() => languages.reduce((before, next) => before.catch(() => load(next, loaded)), Promise.reject<void>()));
