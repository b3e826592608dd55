// Terms. Both games: game spel, roll worp and gooien, die steen (dobbelsteen where there is room), turn beurt,
// move zet, printed origineel, preset speelwijze.
// DICEN: tile klepje, close sluiten, reopen heropenen, board bord, box box, out af, doubles dubbel, stuck vastzitten,
// wasted throw verloren worp.
// Dice 10,000 is Tienduizenden: keep houden, stay stoppen, inherit overnemen, get on the board openen, flush straat,
// triple trio.
// The table: host host, seat plaats, watcher kijker, stand-in invaller, turn clock beurtklok, device toestel,
// log logboek, ban weren, review analyse, record spelbestand, accuracy precisie, personal best record, streak reeks.

import { formatsIn } from "../formats.ts";
import type { Cost, Who } from "../game-words.ts";

export const format = formatsIn("nl", {
  under: (figure) => `minder dan ${figure}`,
  over: (figure) => `meer dan ${figure}`,
  throws: ["worp", "worpen"],
  counts: ["nul", "één", "twee", "drie", "vier", "vijf", "zes"],
});

export const { number, estimate, percent, plural, counted, list, chance, written, inWords, scored, capitalised } =
  format;

export const ordinal = (place: number): string => `${place}e`;

export const UNITS = { points: "punten", throws: "worpen" };

export const amount = (value: number, unit: keyof typeof UNITS): string => `${format.amount(value)} ${UNITS[unit]}`;

export const cost = ({ amount: value, unit }: Cost): string =>
  unit === "winChance" ? `${chance(value)} winkans` : amount(value, unit);

// A sentence names a player, or speaks to the reader. Most verbs have one form for both.

/** At the start of a sentence. */
export const subject = ({ name, mine }: Who): string => (mine ? "Je" : name);

/** Where the reader is set against others, or stands without a verb. */
export const stressed = ({ name, mine }: Who): string => (mine ? "Jij" : name);

export const object = ({ name, mine }: Who): string => (mine ? "jou" : name);

/** “Jouw bord” or “het bord van Bas”, which suits any name. */
export const owned = ({ name, mine }: Who, article: "de" | "het", noun: string): string =>
  mine ? `jouw ${noun}` : `${article} ${noun} van ${name}`;

/** The same as a heading, which has no article. */
export const Owned = ({ name, mine }: Who, noun: string): string =>
  mine ? `Jouw ${noun}` : `${capitalised(noun)} van ${name}`;

/** The subject with a verb whose two forms differ. */
export const does = (who: Who, you: string, other: string): string => `${subject(who)} ${who.mine ? you : other}`;

/** Several subjects, the reader first. */
export const subjects = (all: readonly Who[]): string =>
  list([...all.filter(({ mine }) => mine), ...all.filter(({ mine }) => !mine)].map(stressed));
