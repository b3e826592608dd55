import type { Catalogue } from "../index.ts";
import { accusative, does, scored, scoredDative, several } from "./grammar.ts";

export const result: Catalogue["result"] = {
  wins: (winner) => `${does(winner, "gewinnst", "gewinnt")}!`,
  winsBy: (winner, margin) => `${does(winner, "gewinnst", "gewinnt")} mit ${scoredDative(margin)} Vorsprung!`,
  shared: (winners) =>
    winners.length > 3
      ? `${winners.length} teilen sich den Sieg!`
      : `Geteilter Sieg für ${several(winners, accusative)}!`,
  reachedFirst: "Bei Gleichstand gewinnt, wer zuerst dort war.",
  yourPlace: (place, sides) => `Du bist auf Rang ${place} von ${sides}.`,
  alone: (who, score) => `${who.mine ? "Dein Ergebnis" : `Ergebnis von ${who.name}`}: ${scored(score)}`,
  sharePicture: "Bild teilen",
  noPicture: "Dieser Browser konnte das Bild nicht erstellen.",
  review: "War es Glück? Zur Analyse",
  changeGame: "Spiel oder Plätze ändern",
  standings: "Tabelle des Abends",
  player: "Name",
  partners: "Zu zweit",
  points: "Punkte",
  pointsHow: "Jedes Spiel bringt 1 Punkt, dazu 1 pro Person oder Team hinter dir.",
  won: "Siege",
  played: "Spiele",
};
