import type { Catalogue } from "../index.ts";
import { percent } from "./grammar.ts";

export const turningRoll: Catalogue["turningRoll"] = {
  title: (roller, dice) => ["La tirada clave: ", roller.mine ? `tu ${dice}` : `${dice} de ${roller.name}`],
  swing: (winner, from, to) =>
    `${winner?.mine ? "Tus opciones" : `Las opciones de ${winner?.name ?? "quienes ganaron"}`} subieron del ${percent(from)} al ${percent(to)}`,
};

export const par: Catalogue["par"] = {
  above: (games, of) => `Mejor que ${games} de cada ${of} partidas bien jugadas`,
  level: "A la altura de una partida bien jugada",
  below: (games, of) => `Jugando bien se mejora ${games} de cada ${of} veces`,
};
