import type { Catalogue } from "../index.ts";
import { number } from "./grammar.ts";

export const tv: Catalogue["tv"] = {
  title: "TV",
  newTable: "Abrir una mesa nueva",
  newTableHow: "La dirigirá el primer teléfono que entre.",
  orCode: "O muestra una mesa que ya esté abierta.",
  letters: "Letras",
  erase: "Borrar",
  show: "Mostrar",

  joinAt: (host) => `Entra en ${host}`,
  hideCode: "Ocultar código",
  showCode: "Ver código",
  mute: "Silenciar",
  unmute: "Con sonido",
  gameOfEvening: (count) => `Partida ${number(count)} de hoy`,
  waiting: "Esperando jugadores",
  firstHosts: "Quien entre primero dirige la mesa",
};
