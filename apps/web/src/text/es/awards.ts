import type { Catalogue } from "../index.ts";
import { counted, list, number, percent, scored, subjects } from "./grammar.ts";

const whole = (amount: number, unit: string) =>
  unit === "throws" ? counted(amount, "tirada", "tiradas") : counted(amount, "punto", "puntos");

export const awards: Catalogue["awards"] = {
  all: "Premios",
  wonOf: (wins, games) => `ganó ${wins} de ${games}`,
  names: {
    sharpest: "Mejor ojo",
    luckiest: "Más suerte",
    unluckiest: "Peor suerte",
    bust: "Mayor pérdida",
    robbed: "Tirada cruel",
    comeback: "Remontada",
  },
  title: (award, holders) => (holders.length > 0 ? [`${award}: `, subjects(holders)] : [award, ""]),
  details: {
    sharpest: (accuracy) => `La mejor jugada el ${percent(accuracy)} de las veces`,
    luckiest: (amount, unit) => `Los dados regalaron ${whole(amount, unit)}`,
    unluckiest: (amount, unit) => `Los dados costaron ${whole(amount, unit)}`,
    bust: (points) => `${number(points)} puntos perdidos en un turno`,
    robbed: (dice, amount, unit) => `Sacar ${list(dice)} costó ${whole(amount, unit)}`,
    comeback: (behind) => `Victoria tras ir perdiendo por ${scored(behind)}`,
  },
};
