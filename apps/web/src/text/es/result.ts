import type { Catalogue } from "../index.ts";
import { does, list, ordinal, scored } from "./grammar.ts";

export const result: Catalogue["result"] = {
  wins: ({ name, mine }) => (mine ? "¡Ganaste!" : `¡Ganó ${name}!`),
  winsBy: (winner, margin) => `¡${does(winner, "Ganaste", "ganó")} por ${scored(margin)}!`,
  shared: (winners) => {
    if (winners.length > 3) return `¡${winners.length} comparten la victoria!`;
    const others = winners.filter(({ mine }) => !mine).map(({ name }) => name);
    return others.length < winners.length
      ? `¡Compartes la victoria con ${list(others)}!`
      : `¡${list(others)} comparten la victoria!`;
  },
  yourPlace: (place, sides) => `Tu puesto: ${ordinal(place)} de ${sides}.`,
  alone: (who, score) =>
    `${does(who, "Terminaste", "terminó")} ${score.unit === "points" ? "con" : "en"} ${scored(score)}`,
  sharePicture: "Compartir imagen",
  noPicture: "Este navegador no pudo crear la imagen.",
  review: "¿Fue suerte? Ver el análisis",
  changeGame: "Cambiar juego o asientos",
  standings: "Clasificación de hoy",
  player: "Jugador",
  partners: "Pareja",
  points: "Puntos",
  pointsHow: "Cada partida da 1 punto, y 1 más por cada jugador o equipo que dejes atrás.",
  won: "Ganó",
  played: "Jugó",
};

export const bests: Catalogue["bests"] = {
  title: "Récords personales",
  short: (score) => `Récord: ${scored(score)}`,
  beaten: (name, score) => `¡Nuevo récord de ${name}: ${scored(score)}!`,
  first: (name, score) => `Primera marca de ${name} con estas reglas: ${scored(score)}. ¡A superarla!`,
  stands: (name, score) => `Récord de ${name} con estas reglas: ${scored(score)}.`,
  recent: (scores) => `Recientes: ${scores.map(scored).join(" · ")}`,
  aided: "El entrenador o un bot ayudó en esta partida, así que no vale como récord.",
  paused: "Una pausa detuvo el tiempo, así que no vale como récord.",
  delete: "Borrar",
  deleteSure: (name) => `Borrar el récord de ${name}`,
};
