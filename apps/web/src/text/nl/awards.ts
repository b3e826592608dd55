import type { Catalogue } from "../index.ts";
import { counted, list, number, percent, scored, subjects } from "./grammar.ts";

const whole = (amount: number, unit: string) =>
  unit === "throws" ? counted(amount, "worp", "worpen") : counted(amount, "punt", "punten");

export const awards: Catalogue["awards"] = {
  all: "Prijzen",
  wonOf: (wins, games) => `${wins} van ${games} gewonnen`,
  names: {
    sharpest: "Slimmerik",
    luckiest: "Geluksvogel",
    unluckiest: "Pechvogel",
    bust: "Grootste strop",
    robbed: "Rampworp",
    comeback: "Comeback",
  },
  title: (award, holders) => (holders.length > 0 ? [`${award}: `, subjects(holders)] : [award, ""]),
  details: {
    sharpest: (accuracy) => `Koos in ${percent(accuracy)} van de gevallen het best`,
    luckiest: (amount, unit) => `De stenen gaven ${whole(amount, unit)} voordeel`,
    unluckiest: (amount, unit) => `De stenen kostten ${whole(amount, unit)}`,
    bust: (points) => `Verloor ${number(points)} in één beurt`,
    robbed: (dice, amount, unit) => `Eén worp van ${list(dice)} kostte ${whole(amount, unit)}`,
    comeback: (behind) => `Won na een achterstand van ${scored(behind)}`,
  },
};
