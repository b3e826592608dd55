import type { Catalogue } from "../index.ts";
import { counted, number, percent } from "./grammar.ts";

const games = (count: number) => counted(count, "Spiel", "Spiele");

export const yourGames: Catalogue["yourGames"] = {
  empty: "Spiel ein Spiel zu Ende, dann sammeln sich hier Ergebnisse, Präzision, Rekorde und Rivalen.",
  play: "Jetzt spielen",
  viewpoint: "Spiele von",
  played: "Gespielt",
  won: "Siege",
  lost: "Pleiten",
  drawn: "Remis",
  history: "Verlauf",
  accurate: (share) => `${percent(share)}\u00a0Präzision`,
  coached: "mit Coach",
  realDice: "echte Würfel",
  realBests: "Rekorde mit echten Würfeln",

  accuracyIs: "Wie oft du den besten Zug gewählt hast. Spiele mit Coach zählen nicht.",
  noAccuracy: "Noch zählt kein Spiel.",
  reviewing: (count) => `${games(count)} ${count === 1 ? "wird" : "werden"} analysiert\u00a0…`,
  lately: (share, count) =>
    `${percent(share)} ${count === 1 ? "im letzten Spiel" : `in den letzten ${number(count)} Spielen`}`,
  chart: (count, first, last) =>
    `Deine Präzision über ${games(count)}: anfangs ${percent(first)}, zuletzt ${percent(last)}.`,
  byMonth: "Monat für Monat",
  month: "Monat",

  people: "Gegen Menschen",
  bots: "Gegen Bots",
  rivals: "Rivalen",
  bestScores: "Beste Ergebnisse",
  alone: "allein",
  players: (count) => `${number(count)} Spieler`,

  move: "Zum Mitnehmen",
  kept: "Eine Datei bringt all das samt den Wiederholungen auf ein anderes Gerät.",
  export: "Exportieren",
  holds: "Die Datei enthält deine Spiele, Rekorde und gespeicherten Regeln.",
  leftOut: (count) =>
    `In eine Datei passt nicht alles. Für ${games(count)} fehlt der Spielverlauf, die ältesten zuerst.`,
  moveSeats: "Auch meine Plätze mitnehmen",
  seatsAt: {
    moves: (table) => `${table}: Dein Platz kommt mit.`,
    noSeat: (table) => `${table}: Dort hast du keinen Platz.`,
    gone: (table) => `${table}: Den gibt es nicht mehr.`,
    unreached: (table) => `${table}: Der Server hat nicht geantwortet, darum fehlt dein Platz in der Datei.`,
  },
  warning: "Wer die Datei hat, kann auf diesen Plätzen spielen. Behalte sie also für dich.",
  save: "Datei speichern",
  import: "Importieren",
  working: "Moment\u00a0…",
  nothingNew: "Dieses Gerät hat schon alles aus dieser Datei.",
  added: "Neu auf diesem Gerät:",
  gains: {
    games,
    records: (count) => counted(count, "Spielverlauf", "Spielverläufe"),
    sheets: (count) => counted(count, "Punktezettel", "Punktezettel"),
    challenges: (count) => counted(count, "Duell", "Duelle"),
    bests: (count) => counted(count, "Rekord", "Rekorde"),
    ruleSets: (count) => counted(count, "Regelkarte", "Regelkarten"),
    days: (count) => counted(count, "Tagesergebnis", "Tagesergebnisse"),
    tables: (count) => `${counted(count, "Tisch", "Tische")} mit deinen Plätzen`,
  },
  twoSeats: (table) => `${table}: spielen als`,
  unchanged: "Nichts wurde geändert.",
  faults: {
    damaged: "Diese Datei ist beschädigt.",
    tooLarge: "Diese Datei ist zu groß für einen Export.",
    cutOff: "Diese Datei ist abgeschnitten oder beschädigt. Exportiere sie neu.",
    wrongKind: "Diese Datei ist kein Export aus „Deine Spiele“.",
    noRoom: "Der Speicher dieses Browsers ist voll oder gesperrt.",
  },
};
