import { batch, signal } from "@preact/signals";
import { type Catalogue, setWords } from "./index.ts";
import type { Language } from "./languages.ts";

/** The parts of a language that each screen takes. A first visit must be light, so it does without the others. */
const VOCABULARIES = {
  home: ["home"],
  table: ["home", "table"],
  lobby: ["home", "table", "lobby"],
  dicen: ["home", "table", "dicen"],
  tenThousand: ["home", "table", "ten-thousand"],
  tv: ["home", "table", "lobby", "tv"],
  all: ["home", "table", "lobby", "dicen", "ten-thousand", "tv", "rest"],
};

export type Vocabulary = keyof typeof VOCABULARIES;

/** Even the addresses of a part weigh on a first visit, so the pad brings its own. */
const PARTS = import.meta.glob<Partial<Catalogue>>(["./*/for-*.ts", "!./*/for-pad.ts"]);

/** That of the words in `text`. There is none until the first have come. */
export const language = signal<Language | undefined>(undefined);

let loaded: readonly string[] = VOCABULARIES.home;
let lastChange: Promise<unknown> = Promise.resolve();

/** One at a time, so that `text` never holds words of two languages. */
function inTurn(change: () => Promise<void>): Promise<void> {
  const made = lastChange.then(change);
  lastChange = made.catch(() => {});
  return made;
}

async function load(wanted: Language, names: readonly string[]): Promise<void> {
  const parts = await Promise.all(names.map((part) => PARTS[`./${wanted}/for-${part}.ts`]?.()));
  loaded = names;
  batch(() => {
    setWords(Object.assign({}, ...parts));
    language.value = wanted;
  });
}

export async function loadParts(names: readonly string[], further?: typeof PARTS): Promise<void> {
  Object.assign(PARTS, further);
  const missing = () => names.filter((part) => !language.peek() || !loaded.includes(part));
  if (missing().length === 0) return;
  await inTurn(async () => {
    if (missing().length > 0) await load(language.peek() ?? "en", [...new Set([...loaded, ...missing()])]);
  });
}

export const loadWords = (vocabulary: Vocabulary): Promise<void> => loadParts(VOCABULARIES[vocabulary]);

/** Changes to the first of these that can be fetched. It fails, and changes nothing, if none can. */
export const speak = (...languages: Language[]): Promise<void> =>
  inTurn(() => languages.reduce((before, next) => before.catch(() => load(next, loaded)), Promise.reject<void>()));
