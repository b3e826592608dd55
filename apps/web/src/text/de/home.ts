import type { Catalogue } from "../index.ts";
import { counted, list, nominative, scoredDative, several, written } from "./grammar.ts";

const rivals = (names: readonly string[]) =>
  names.length > 2 ? `${names[0]} und ${names.length - 1} andere` : list(names);

export const home: Catalogue["home"] = {
  tagline: "Ohne Konto. Ohne\u00a0Installation.",
  code: "Tischcode",
  join: "Los",
  noCode: "Ein Code hat mindestens vier Buchstaben, etwa KWMP.",
  withFriends: "Mit Freunden spielen",
  inTeams: (game) => `${game} im Team`,
  onDevice: "Hier am Handy",
  onLargeDevice: "Hier am Gerät",
  onDeviceHow: "Mit Bots oder reihum",
  rules: "Regeln",
  yourGames: "Deine Spiele",
  useAsTv: "Dieses Gerät als TV nutzen",

  openTables: "Deine Tische",
  underWay: "Laufende Spiele",
  yourTurn: (names) => (names.length > 0 ? `Dein Zug gegen ${rivals(names)}` : "Du bist dran"),
  table: (code) => `Tisch ${code}`,
  hiddenTable: "Tisch",
  tableAgainst: (names) => `Gegen ${rivals(names)}`,
  phases: { lobby: "in der Lobby", playing: "läuft", over: "beendet" },
  score: (own, best) => `${own} zu ${best}`,
  play: "Spielen",
  return: "Zurück",
  moved: "auf ein anderes Gerät gewechselt",
  keepScore: "Punkte zählen",
  keepScoreHow: "Ihr habt echte Würfel. Wir rechnen.",

  youWon: "Gewonnen",
  won: (names) => `Sieg für ${rivals(names)}`,
  placed: (place, sides) => `Rang ${place} von ${sides}`,
  alone: (score) => `Beendet mit ${scoredDative(score)}`,
  review: "Analyse",
};

export const onDevice: Catalogue["onDevice"] = {
  bots: "Bots",
  noBots: "Keine",
  level: "Spielstärke",
  playing: (names) => `An diesem Gerät: ${list(names)}.`,
  start: (bots) => (bots === 0 ? "Ohne Bots spielen" : `Gegen ${counted(bots, "Bot", "Bots")} spielen`),
  startInTeams: "In Teams spielen",
  endsOther: "beendet das laufende Spiel",
  resume: "Laufendes Spiel fortsetzen",
  setUp: "Mitspieler oder Regeln ändern",
};

export const todaysBox: Catalogue["todaysBox"] = {
  title: "Box des Tages",
  boxOf: (date) => `Box vom ${written(date, { day: "numeric", month: "short" })}`,
  sameDice: "Gleiche Würfe für alle",
  streak: (days) => `${counted(days, "Tag", "Tage")} in Folge`,
  goOn: "Weiter",
  result: "Ergebnis",
};

export const keptTable: Catalogue["keptTable"] = {
  lead: (leaders, wins) =>
    `Vorn: ${leaders.length > 2 ? `${leaders.length} Spieler` : several(leaders, nominative)}, mit ${counted(wins, "Sieg", "Siegen")}.`,
  areHere: (names) => `Gerade da: ${names.length > 2 ? `${names[0]} und ${names.length - 1} weitere` : list(names)}.`,
  empty: "Gerade ist niemand da.",
  go: "Zum Tisch",
};
