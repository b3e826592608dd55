import type { Catalogue } from "../index.ts";
import { counted, ordinal, scored, stressed, subject, subjects } from "./grammar.ts";

export const result: Catalogue["result"] = {
  wins: (winner) => `${stressed(winner)} wint!`,
  winsBy: (winner, margin) =>
    `${stressed(winner)} wint met ${margin.unit === "points" ? counted(margin.value, "punt", "punten") : scored(margin)} verschil!`,
  shared: (winners) => `${winners.length > 3 ? `${winners.length} spelers` : subjects(winners)} delen de winst!`,
  reachedFirst: "Bij gelijke totalen wint wie er het eerst was.",
  yourPlace: (place, sides) => `Je werd ${ordinal(place)} van de ${sides}.`,
  alone: (who, score) => `${subject(who)} eindigde op ${scored(score)}`,
  sharePicture: "Deel als foto",
  noPicture: "Deze browser kon de foto niet maken.",
  review: "Was het geluk? Zie de analyse",
  changeGame: "Wijzig spel of plaatsen",
  standings: "Stand van de avond",
  player: "Speler",
  partners: "Duo",
  points: "Punten",
  pointsHow: "Elk spel geeft 1 punt, plus 1 voor elke speler of elk team achter je.",
  won: "Winst",
  played: "Spellen",
};
