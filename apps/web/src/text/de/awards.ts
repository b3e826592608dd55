import type { Catalogue } from "../index.ts";
import { counted, list, number, percent, scoredDative, several, subject } from "./grammar.ts";

const whole = (amount: number, unit: string) =>
  unit === "throws" ? counted(amount, "Wurf", "Würfe") : counted(amount, "Punkt", "Punkte");

export const awards: Catalogue["awards"] = {
  all: "Ehrungen",
  wonOf: (wins, games) => `${wins} von ${games} gewonnen`,
  names: {
    sharpest: "Schlaukopf",
    luckiest: "Glückspilz",
    unluckiest: "Pechvogel",
    bust: "Verzockt",
    robbed: "Unglückswurf",
    comeback: "Aufholjagd",
  },
  title: (award, holders) => (holders.length > 0 ? [`${award}: `, several(holders, subject)] : [award, ""]),
  details: {
    sharpest: (accuracy) => `Zu ${percent(accuracy)} den besten Zug gewählt`,
    luckiest: (amount, unit) => `Die Würfel waren ${whole(amount, unit)} wert`,
    unluckiest: (amount, unit) => `Die Würfel kosteten ${whole(amount, unit)}`,
    bust: (points) => `${number(points)} in einem Zug verloren`,
    robbed: (dice, amount, unit) => `Ein Wurf mit ${list(dice)} kostete ${whole(amount, unit)}`,
    comeback: (behind) => `Sieg nach ${scoredDative(behind)} Rückstand`,
  },
};
