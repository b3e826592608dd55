// Terms. tile: ficha; close: cerrar; board: tablero; roll: tirar, tirada; out: fuera; partner: pareja; move: jugada;
// choice: decisión; keep: apartar; stay: plantarse; inherit: heredar; get on the board: entrar; flush: escalera;
// pair: par; triple: trío; host: anfitrión, dirigir la mesa; seat: asiento; place: puesto; lobby: sala;
// watcher: espectador, público; watch: mirar; stand-in: suplente; turn clock: reloj; coach: entrenador;
// review: análisis; record: registro; personal best: récord; ban: bloquear; nudge: avisar.
// The reader is tú, and never part of a plural verb, which Spain and Latin America would write differently.
// No adjective agrees with a player. The log is told in the present, and a finished game in the preterite.
import { formatsIn } from "../formats.ts";
import type { Cost, Who } from "../game-words.ts";

export const format = formatsIn("es", {
  under: (figure) => `menos de ${figure}`,
  over: (figure) => `más de ${figure}`,
  throws: ["tirada", "tiradas"],
  // Before a masculine noun.
  counts: ["ningún", "un", "dos", "tres", "cuatro", "cinco", "seis"],
});

export const { number, estimate, percent, plural, counted, list, chance, written, inWords, scored, capitalised } =
  format;

/** It agrees with "puesto", said or not. */
export const ordinal = (place: number): string => `${place}.º`;

export const UNITS = { points: "puntos", throws: "tiradas" };

export const amount = (value: number, unit: keyof typeof UNITS): string => `${format.amount(value)} ${UNITS[unit]}`;

export const cost = ({ amount: value, unit }: Cost): string =>
  unit === "winChance" ? `${chance(value)} de probabilidad de ganar` : amount(value, unit);

// A sentence names a player, or speaks to the reader.

/** At the start of a sentence: the reader's verb alone, or a name with its verb. */
export const does = ({ name, mine }: Who, you: string, other: string): string => (mine ? you : `${name} ${other}`);

/** After a preposition other than "con" and "entre". */
export const object = ({ name, mine }: Who): string => (mine ? "ti" : name);

export const withWhom = ({ name, mine }: Who): string => (mine ? "contigo" : `con ${name}`);

/** A verb with its indirect object. */
export const toWhom = ({ name, mine }: Who, verb: string): string => (mine ? `te ${verb}` : `le ${verb} a ${name}`);

/** Several subjects, the reader last. */
export const subjects = (all: readonly Who[]): string =>
  list([...all.filter(({ mine }) => !mine).map(({ name }) => name), ...(all.some(({ mine }) => mine) ? ["tú"] : [])]);
