import type { Catalogue } from "../index.ts";
import { counted, number, percent } from "./grammar.ts";

const games = (count: number) => counted(count, "partie", "parties");

export const yourGames: Catalogue["yourGames"] = {
  empty: "Termine une partie, et tu retrouveras ici tes résultats, ta précision, tes records et tes rivaux.",
  play: "Faire une partie",
  viewpoint: "Parties de",
  played: "Joué",
  won: "Gagné",
  lost: "Perdu",
  drawn: "Nul",
  history: "Historique",
  accurate: (share) => `précision\u00a0${percent(share)}`,
  coached: "avec coach",
  realDice: "vrais dés",
  realBests: "Records avec de vrais dés",

  accuracyIs: "La part de tes choix qui étaient les meilleurs. Les parties avec coach ne comptent pas.",
  noAccuracy: "Aucune partie ne compte encore.",
  reviewing: (count) => `Analyse de ${games(count)}…`,
  lately: (share, count) =>
    `${percent(share)} sur ${count === 1 ? "ta dernière partie" : `tes ${number(count)} dernières parties`}`,
  chart: (count, first, last) => `En ${games(count)}, ta précision est passée de ${percent(first)} à ${percent(last)}.`,
  byMonth: "Mois par mois",
  month: "Mois",

  people: "Contre des humains",
  bots: "Contre des bots",
  rivals: "Rivaux",
  bestScores: "Meilleurs scores",
  alone: "en solo",
  players: (count) => counted(count, "joueur", "joueurs"),

  move: "Tout emporter",
  kept: "Un fichier emporte tout ceci, avec les parties à revoir, sur un autre appareil.",
  export: "Exporter",
  holds: "Le fichier contient tes parties, tes records et tes règles enregistrées.",
  leftOut: (count) =>
    `Tout ne tient pas dans un fichier\u00a0: il manque les coups de ${games(count)}, parmi les plus anciennes.`,
  moveSeats: "Emporter aussi mes places",
  seatsAt: {
    moves: (table) => `${table}\u00a0: ta place est emportée.`,
    noSeat: (table) => `${table}\u00a0: tu n’y as pas de place.`,
    gone: (table) => `${table}\u00a0: elle n’existe plus.`,
    unreached: (table) => `${table}\u00a0: le serveur n’a pas répondu, ta place n’est donc pas dans le fichier.`,
  },
  warning: "Quiconque a le fichier peut jouer à ces places\u00a0: garde-le pour toi.",
  save: "Enregistrer le fichier",
  import: "Importer",
  working: "En cours…",
  nothingNew: "Cet appareil a déjà tout ce que contient ce fichier.",
  added: "Ajouté à cet appareil\u00a0:",
  gains: {
    games,
    records: (count) => `${games(count)} à revoir`,
    sheets: (count) => counted(count, "feuille de score", "feuilles de score"),
    challenges: (count) => counted(count, "défi", "défis"),
    bests: (count) => counted(count, "record personnel", "records personnels"),
    ruleSets: (count) => counted(count, "fiche de règles", "fiches de règles"),
    days: (count) => counted(count, "boîte du jour", "boîtes du jour"),
    tables: (count) => `${counted(count, "table", "tables")}, avec tes places`,
  },
  twoSeats: (table) => `${table}\u00a0: jouer en tant que`,
  unchanged: "Rien n’a été modifié.",
  faults: {
    damaged: "Ce fichier est abîmé.",
    tooLarge: "Ce fichier est trop gros pour être un export.",
    cutOff: "Ce fichier est incomplet ou abîmé. Exporte-le de nouveau.",
    wrongKind: "Ce fichier n’est pas un export de «\u00a0Tes parties\u00a0».",
    noRoom: "Le stockage de ce navigateur est plein ou bloqué.",
  },
};
