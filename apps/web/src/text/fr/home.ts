import type { Catalogue } from "../index.ts";
import { counted, de, everyone, list, ordinal, scored, written } from "./grammar.ts";

const rivals = (names: readonly string[]) =>
  names.length > 2 ? `${names[0]} et ${names.length - 1} autres` : list(names);

export const home: Catalogue["home"] = {
  tagline: "Sans compte. Rien\u00a0à\u00a0installer.",
  code: "Code de table",
  join: "Entrer",
  noCode: "Un code a au moins quatre lettres, comme KWMP.",
  withFriends: "Jouer entre amis",
  inTeams: (game) => `${game} en équipes`,
  onDevice: "Sur ce mobile",
  onLargeDevice: "Sur cet écran",
  onDeviceHow: "Bots, ou chacun son tour",
  rules: "Règles",
  yourGames: "Tes parties",
  useAsTv: "Utiliser cet écran comme télé",

  openTables: "Tes tables",
  underWay: "Parties en cours",
  yourTurn: (names) => (names.length > 0 ? `À toi, contre ${rivals(names)}` : "À toi de jouer"),
  table: (code) => `Table ${code}`,
  hiddenTable: "Table",
  tableAgainst: (names) => `Contre ${rivals(names)}`,
  phases: { lobby: "au salon", playing: "en cours", over: "terminée" },
  score: (own, best) => `${own} à ${best}`,
  play: "Jouer",
  return: "Revenir",
  moved: "sur un autre appareil",
  keepScore: "Compter les points",
  keepScoreHow: "Tu as de vrais dés. On fait les calculs.",

  youWon: "Tu as gagné",
  won: (names) => `Victoire ${de(rivals(names))}`,
  placed: (place, sides) => `${ordinal(place)} place sur ${sides}`,
  alone: (score) => `Ton résultat\u00a0: ${scored(score)}`,
  review: "Analyse",
};

export const onDevice: Catalogue["onDevice"] = {
  bots: "Bots",
  noBots: "Aucun",
  level: "Leur niveau",
  playing: (names) => `Sur cet appareil\u00a0: ${list(names)}.`,
  start: (bots) => (bots === 0 ? "Jouer sans bots" : `Jouer contre ${counted(bots, "bot", "bots")}`),
  startInTeams: "Jouer en équipes",
  endsOther: "met fin à la partie en cours",
  resume: "Reprendre la partie en cours",
  setUp: "Changer les joueurs ou les règles",
};

export const todaysBox: Catalogue["todaysBox"] = {
  title: "Boîte du jour",
  boxOf: (date) => `Boîte du ${written(date, { day: "numeric", month: "short" })}`,
  sameDice: "Mêmes dés pour tous",
  streak: (days) => (days > 1 ? `${counted(days, "jour", "jours")} de suite` : `Série\u00a0: ${days} jour`),
  goOn: "Continuer",
  result: "Résultat",
};

export const keptTable: Catalogue["keptTable"] = {
  lead: (leaders, wins) =>
    `En tête\u00a0: ${leaders.length > 2 ? `${leaders.length} personnes` : everyone(leaders)}, avec ${counted(wins, "victoire", "victoires")}.`,
  areHere: (names) => `À la table\u00a0: ${rivals(names)}.`,
  empty: "Il n’y a personne pour l’instant.",
  go: "Aller à la table",
};
