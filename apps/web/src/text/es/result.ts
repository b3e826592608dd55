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
  reachedFirst: "Con el mismo total, gana quien llegó primero.",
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
