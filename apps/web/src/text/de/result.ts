import type { Catalogue } from "../index.ts";
import { accusative, does, scored, scoredDative, several } from "./grammar.ts";

export const result: Catalogue["result"] = {
  wins: (winner) => `${does(winner, "gewinnst", "gewinnt")}!`,
  winsBy: (winner, margin) => `${does(winner, "gewinnst", "gewinnt")} mit ${scoredDative(margin)} Vorsprung!`,
  shared: (winners) =>
    winners.length > 3
      ? `${winners.length} teilen sich den Sieg!`
      : `Geteilter Sieg für ${several(winners, accusative)}!`,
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

export const bests: Catalogue["bests"] = {
  title: "Rekorde",
  short: (score) => `Rekord: ${scored(score)}`,
  beaten: (name, score) => `Neuer Rekord für ${name}: ${scored(score)}!`,
  first: (name, score) => `Erstes Ergebnis von ${name} mit diesen Regeln: ${scored(score)}. Geht’s besser?`,
  stands: (name, score) => `Rekord von ${name} mit diesen Regeln: ${scored(score)}.`,
  recent: (scores) => `Zuletzt: ${scores.map(scored).join(" · ")}`,
  aided: "Der Coach oder ein Bot hat geholfen, darum zählt das nicht als Rekord.",
  paused: "Eine Pause hat die Uhr angehalten, darum zählt das nicht als Rekord.",
  delete: "Löschen",
  deleteSure: (name) => `Rekord von ${name} löschen`,
};
