import type { Catalogue } from "../index.ts";
import { counted, list, ordinal, plural, scored, subjects, written } from "./grammar.ts";

const rivals = (names: readonly string[]) =>
  names.length > 2 ? `${names[0]} en ${names.length - 1} anderen` : list(names);

export const home: Catalogue["home"] = {
  tagline: "Geen account of app nodig.",
  code: "Tafelcode",
  join: "Doe mee",
  noCode: "Een code heeft minstens vier letters, zoals KWMP.",
  withFriends: "Spelen met vrienden",
  inTeams: (game) => `${game} met teams`,
  onDevice: "Op dit toestel",
  onLargeDevice: "Op dit scherm",
  onDeviceHow: "Bots, of om de beurt",
  rules: "Regels",
  yourGames: "Je spellen",
  useAsTv: "Gebruik dit scherm als tv",

  openTables: "Je tafels",
  underWay: "Lopende spellen",
  yourTurn: (names) => (names.length > 0 ? `Jouw beurt tegen ${rivals(names)}` : "Jouw beurt"),
  table: (code) => `Tafel ${code}`,
  hiddenTable: "Tafel",
  tableAgainst: (names) => `Tegen ${rivals(names)}`,
  phases: { lobby: "in de lobby", playing: "bezig", over: "afgelopen" },
  score: (own, best) => `${own} tegen ${best}`,
  play: "Speel",
  return: "Ga terug",
  moved: "naar een ander toestel verhuisd",
  keepScore: "Score bijhouden",
  keepScoreHow: "Jij hebt echte stenen. Wij rekenen.",

  youWon: "Jij won",
  won: (names) => `${rivals(names)} ${plural(names.length, "won", "wonnen")}`,
  placed: (place, sides) => `Je werd ${ordinal(place)} van de ${sides}`,
  alone: (score) => `Je eindigde op ${scored(score)}`,
  review: "Analyse",
};

export const onDevice: Catalogue["onDevice"] = {
  bots: "Bots",
  noBots: "Geen",
  level: "Hun niveau",
  playing: (names) => `Op dit toestel: ${list(names)}.`,
  start: (bots) => (bots === 0 ? "Speel zonder bots" : `Speel tegen ${counted(bots, "bot", "bots")}`),
  startInTeams: "Speel in teams",
  endsOther: "beëindigt het lopende spel",
  resume: "Verder met het lopende spel",
  setUp: "Spelers of regels aanpassen",
};

export const todaysBox: Catalogue["todaysBox"] = {
  title: "Box van de dag",
  boxOf: (date) => `Box van ${written(date, { day: "numeric", month: "short" })}`,
  sameDice: "Iedereen dezelfde worpen",
  streak: (days) => `${counted(days, "dag", "dagen")} op rij`,
  goOn: "Verder",
  result: "Uitslag",
};

export const keptTable: Catalogue["keptTable"] = {
  lead: (leaders, wins) =>
    `Aan kop: ${leaders.length > 2 ? `${leaders.length} spelers` : subjects(leaders)}, ${wins} keer gewonnen.`,
  areHere: (names) => `Nu aan tafel: ${rivals(names)}.`,
  empty: "Er is nu niemand.",
  go: "Naar de tafel",
};
