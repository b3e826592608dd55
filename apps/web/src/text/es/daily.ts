import type { Catalogue } from "../index.ts";
import { counted, does, list, percent, scored, written } from "./grammar.ts";

const long = (date: string) => written(date, { dateStyle: "long" });

export const daily: Catalogue["daily"] = {
  noSuchDate: "Esa fecha no existe.",
  notYet: (date) => `Esta caja se abre el ${long(date)}.`,
  playToday: "Jugar la caja de hoy",
  tomorrow: "A medianoche se abre otra caja.",
  uncounted: "La jugaste después de su día: no cuenta para tu racha.",
  beatExpert: (by) => `¡Superas al experto por ${by}!`,
  levelWithExpert: "¡Empate con el experto!",
  behindExpert: (by) => `Quedas a ${by} del experto`,
  figures: { streak: "Racha", played: "Cajas" },
  share: "Compartir resultado",
  sharedTitle: (date) => `Dice Night · la caja del ${long(date)}`,
  sharedScore: (score, expert) =>
    `${counted(score, "punto", "puntos")}${expert === undefined ? "" : ` (el experto: ${expert})`}`,
  sharedAccuracy: (accuracy) => `${percent(accuracy)} de precisión`,
  earlier: "Mes anterior",
  later: "Mes siguiente",
  days: {
    counted: (date, score) => `${long(date)}: ${score}`,
    late: (date, score) => `${long(date)}: ${score}, jugada más tarde`,
    begun: (date) => `${long(date)}: sin terminar`,
    open: (date) => `${long(date)}: sin jugar`,
  },
  pastDays: "Puedes jugar días pasados, pero no cuentan para tu racha.",
};

export const challenge: Catalogue["challenge"] = {
  friend: "Rival",
  title: "¿Me ganas?",
  how: "Envía tus mismos dados a alguien",
  answer: "Responder con tu resultado",
  whoFrom: "¿De parte de quién?",
  sendUnnamed: "Enviar sin nombre",
  compare: "Comparar",
  from: (name) => `${name || "Alguien"} te reta`,
  against: (score) => `Marca que batir: ${scored(score)}`,
  oneTry: {
    points: "Un intento, con los mismos dados. Gana quien sume menos puntos.",
    throws: "Un intento, con los mismos dados. Gana quien use menos tiradas.",
    milliseconds: "Un intento, con los mismos dados. Gana quien tarde menos.",
  },
  isDaily: (date) => `Es la caja del ${long(date)}, y este es tu único intento.`,
  play: "Jugar con estos dados",
  own: "Este enlace es tuyo",
  ownHow: "Ya jugaste con estos dados. Envíaselo a alguien.",
  draw: "¡Empate!",
  rounds: "Ronda a ronda",
  left: (tiles) => `Sin cerrar: ${list(tiles)}`,
  coached: (who) => `${does(who, "Jugaste", "jugó")} con entrenador.`,
  paused: (who) => `${does(who, "Pausaste", "pausó")} el tiempo.`,
  helped: ({ name, mine }) => `Un bot hizo algunas ${mine ? "de tus jugadas" : `jugadas de ${name}`}.`,
  timesUnchecked: "Las jugadas de un enlace se comprueban, pero sus tiempos no.",
  damaged: "Este enlace está dañado o incompleto. Pídelo otra vez.",
  unknownRules: "Esta página no conoce las reglas del enlace. Prueba a recargarla.",
  illegalMoves: "Las jugadas de este enlace no cuadran con sus dados.",
  otherRules: "Ya jugaste con estos dados y otras reglas.",
};
