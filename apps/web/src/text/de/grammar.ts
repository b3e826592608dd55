// The reader is "du", the log is in the present tense, and names take "von" rather than a genitive.
// tile Klappe, close schließen, reopen öffnen, board Brett, clear abräumen, out raus, doubles Pasch,
// roll or throw Wurf, wasted throw Fehlwurf, turn or move Zug, as printed Original,
// keep behalten, stay schreiben, inherit erben, get on the board einsteigen (Einstieg), flush Straße,
// host Spielleitung, seat Platz, place in a ranking Rang, watchers Publikum (Fans), watch zuschauen, ban sperren,
// stand-in Vertretung, turn clock Zuguhr, review Analyse, accuracy Präzision, personal best Rekord.
import { formatsIn } from "../formats.ts";
import type { Cost, Score, Who } from "../game-words.ts";

export const format = formatsIn("de", {
  under: (figure) => `weniger als ${figure}`,
  over: (figure) => `über ${figure}`,
  throws: ["Wurf", "Würfe"],
  // One is as in the nominative of "Würfel".
  counts: ["null", "ein", "zwei", "drei", "vier", "fünf", "sechs"],
});

export const { number, estimate, percent, plural, counted, list, chance, written, inWords, scored, capitalised } =
  format;

export const UNITS = { points: "Punkte", throws: "Würfe" };

/** After "in" or "mit", where points need their noun too. */
export function scoredDative(score: Score): string {
  if (score.unit === "milliseconds") return scored(score);
  return score.unit === "throws" ? counted(score.value, "Wurf", "Würfen") : counted(score.value, "Punkt", "Punkten");
}

export const amount = (value: number, unit: keyof typeof UNITS): string => `${format.amount(value)} ${UNITS[unit]}`;

export const cost = ({ amount: value, unit }: Cost): string =>
  unit === "winChance" ? `${chance(value)} Siegchance` : amount(value, unit);

// A sentence names a player, or speaks to the reader.

/** At the start of a sentence. */
export const subject = ({ name, mine }: Who): string => (mine ? "Du" : name);

export const nominative = ({ name, mine }: Who): string => (mine ? "du" : name);

export const accusative = ({ name, mine }: Who): string => (mine ? "dich" : name);

export const dative = ({ name, mine }: Who): string => (mine ? "dir" : name);

/** The subject with its verb, whose two forms are given. */
export const does = (who: Who, du: string, other: string): string => (who.mine ? `Du ${du}` : `${who.name} ${other}`);

export const has = (who: Who): string => does(who, "hast", "hat");

/** Several players in one case, the reader first. */
export const several = (all: readonly Who[], inCase: (who: Who) => string): string =>
  list([...all.filter(({ mine }) => mine), ...all.filter(({ mine }) => !mine)].map(inCase));

/** As a subject or a direct object. */
export const hostOr = (name: string): string => name || "die Spielleitung";
