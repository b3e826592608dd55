// tile: clapet · close: fermer · reopen: rouvrir · board: plateau · out: fini, éliminer (never hors jeu, which is offside) · clear: tout fermer
// game: partie · round: manche · turn: tour · roll, throw: lancer · move: coup · wasted throw: lancer perdu
// stay: marquer · dice that score: rapporter · keep: garder · inherit: hériter · get on the board: ouvrir
// flush: suite · three of a kind: brelan · all dice score: main pleine · printed rules: règles d’origine
// host: hôte · seat: place · lobby: salon · watcher: spectateur, le public · stand-in: remplaçant · chat: tchat
// turn clock: minuteur · a race's clock: chrono · review: analyse · accuracy: précision · personal best: record
// The log is in the present tense, and no word agrees with a player's gender.
import { formatsIn } from "../formats.ts";
import type { Cost, Who } from "../game-words.ts";

export const format = formatsIn("fr", {
  under: (figure) => `moins de ${figure}`,
  over: (figure) => `plus de ${figure}`,
  throws: ["lancer", "lancers"],
  counts: ["zéro", "un", "deux", "trois", "quatre", "cinq", "six"],
});

export const { number, estimate, percent, plural, counted, list, chance, inWords, scored, capitalised } = format;

export const dice = (count: number): string => `${inWords(count)} ${plural(count, "dé", "dés")}`;

/** Feminine, to go with « place » or « position ». */
export const ordinal = (place: number): string => (place === 1 ? "1re" : `${place}e`);

/** Only the first of a month is an ordinal. */
export const written: typeof format.written = (date, parts) => format.written(date, parts).replace(/^1(?=\s)/, "1er");

const UNITS = { points: "point", throws: "lancer" };

/** The plural begins at what is shown as 2,0. */
export const amount = (value: number, unit: keyof typeof UNITS): string =>
  `${format.amount(value)} ${UNITS[unit]}${Math.abs(value) < 1.95 ? "" : "s"}`;

export const cost = ({ amount: value, unit }: Cost): string =>
  unit === "winChance" ? `${chance(value)} de chances de gagner` : amount(value, unit);

/** Ana, Émile, Hugo and Yves, but not Yann. */
const elides = (words: string) => /^(h?[aeiouæœ]|h?y[^aeiou])/i.test(words.normalize("NFD"));

export const de = (words: string): string => (elides(words) ? `d’${words}` : `de ${words}`);

export const que = (words: string): string => (elides(words) ? `qu’${words}` : `que ${words}`);

// A sentence names a player, or speaks to the reader.

export const team = (index: number): string => `Équipe ${index === 0 ? "Soleil" : "Lune"}`;

/** After a preposition, or alone. A team takes its article. */
export const object = ({ name, mine }: Who): string =>
  mine ? "toi" : name === team(0) || name === team(1) ? name.replace("É", "l’é") : name;

/** The subject with its verb, within a sentence. */
export const does = (who: Who, you: string, other: string): string =>
  who.mine ? `tu ${you}` : `${object(who)} ${other}`;

/** At the start of a sentence, where a name still keeps its own spelling. */
export const Does = (who: Who, you: string, other: string): string =>
  object(who) === who.name && !who.mine ? does(who, you, other) : capitalised(does(who, you, other));

/** A verb with its indirect object: « t’a coûté », « a coûté à Ana ». */
export const toWhom = (verb: string, who: Who): string =>
  who.mine ? `${elides(verb) ? "t’" : "te "}${verb}` : `${verb} à ${object(who)}`;

/** Of a masculine noun: « ton plateau », « le plateau d’Ana ». */
export const whose = (who: Who, noun: string): string => (who.mine ? `ton ${noun}` : `le ${noun} ${de(object(who))}`);

/** As a heading: « Ton plateau », « Plateau d’Ana ». */
export const Whose = (who: Who, noun: string): string =>
  who.mine ? `Ton ${noun}` : `${capitalised(noun)} ${de(object(who))}`;

/** Several players, the reader last. */
export const everyone = (all: readonly Who[]): string =>
  list([...all.filter(({ mine }) => !mine), ...all.filter(({ mine }) => mine)].map(object));
