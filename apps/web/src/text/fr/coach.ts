import type { Catalogue } from "../index.ts";
import { amount, capitalised, cost, object, percent, whose } from "./grammar.ts";

export const coach: Catalogue["coach"] = {
  title: "Coach",
  waits: "Le coach parle quand il y a un choix.",
  toWin: (chance) => `gagne à ${percent(chance, 1)}`,
  bestOnAverage: "meilleur en moyenne",
  worse: (by, unit) => `perd ${amount(by, unit)}`,
  thinking: "Le coach réfléchit…",
  best: "le meilleur",
  waitsForMove: "Le coach parle après ton choix.",
  wasBest: (move) => `★ ${move}`,
  better: (move) => `Mieux\u00a0: ${move}`,
  found: (who) => `Le meilleur coup, trouvé par ${object(who)}`,
  cost: (who, lost) => `${capitalised(whose(who, "choix"))} coûte ${cost(lost)}`,
};
