import type { Catalogue } from "../index.ts";
import { counted, everyone, list, number, percent, scored } from "./grammar.ts";

const whole = (amount: number, unit: string) =>
  unit === "throws" ? counted(amount, "lancer", "lancers") : counted(amount, "point", "points");

export const awards: Catalogue["awards"] = {
  all: "Palmarès",
  wonOf: (wins, games) => `gagné ${wins} sur ${games}`,
  names: {
    sharpest: "Œil de lynx",
    luckiest: "Bonne étoile",
    unluckiest: "La poisse",
    bust: "Grosse chute",
    robbed: "Coup dur",
    comeback: "Remontée",
  },
  title: (award, holders) => (holders.length > 0 ? [`${award}\u00a0: `, everyone(holders)] : [award, ""]),
  details: {
    sharpest: (accuracy) => `Le meilleur choix dans ${percent(accuracy)} des cas`,
    luckiest: (value, unit) => `Les dés ont offert ${whole(value, unit)}`,
    unluckiest: (value, unit) => `Les dés ont coûté ${whole(value, unit)}`,
    bust: (points) => `${number(points)} perdus en un tour`,
    robbed: (dice, value, unit) => `Un seul lancer (${list(dice)}) a coûté ${whole(value, unit)}`,
    comeback: (behind) => `Victoire malgré un retard de ${scored(behind)}`,
  },
};
