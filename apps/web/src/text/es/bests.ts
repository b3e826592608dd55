import type { Catalogue } from "../index.ts";
import { scored } from "./grammar.ts";

export const bests: Catalogue["bests"] = {
  title: "Récords personales",
  beaten: (name, score) => `¡Nuevo récord de ${name}: ${scored(score)}!`,
  first: (name, score) => `Primera marca de ${name} con estas reglas: ${scored(score)}. ¡A superarla!`,
  stands: (name, score) => `Récord de ${name} con estas reglas: ${scored(score)}.`,
  recent: (scores) => `Recientes: ${scores.map(scored).join(" · ")}`,
  aided: "El entrenador o un bot ayudó en esta partida, así que no vale como récord.",
  paused: "Una pausa detuvo el tiempo, así que no vale como récord.",
  delete: "Borrar",
  deleteSure: (name) => `Borrar el récord de ${name}`,
};
