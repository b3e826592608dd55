import type { Catalogue } from "../index.ts";

export const local: Catalogue["local"] = {
  setUpHow: "Si cambias los jugadores o las reglas, esta partida termina.",
  setUpSure: "Terminarla y ajustar",
  inOtherTab: "Esta partida sigue en otra pestaña.",
  playHere: "Jugar aquí",
  notKept: "Este navegador no guardará la partida, así que terminará al cerrar la página.",
};
