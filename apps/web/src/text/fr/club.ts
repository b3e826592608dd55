import type { Catalogue } from "../index.ts";
import { list } from "./grammar.ts";

const few = (names: readonly string[]) =>
  names.length > 3 ? `${names[0]} et ${names.length - 1} autres` : list(names);

export const club: Catalogue["club"] = {
  thisTable: "Cette table",
  thisTableDetail: "Garder, prêter l’appareil, oublier",
  keepWhy: "On remet ça la semaine prochaine\u00a0? Une table gardée n’expire jamais, et a sa saison.",
  keep: "Garder cette table",
  nameFor: (weekday) => `Les dés du ${weekday}`,
  keepAs: (name) => `sous le nom «\u00a0${name}\u00a0»`,
  kept: (name) => `«\u00a0${name}\u00a0» figure maintenant sur l’accueil de chaque membre.`,
  rename: "Renommer la table",

  tonight: "Ce soir",
  season: (number) => `Saison ${number}`,
  games: "Parties",
  seasonAndGames: "Saison et parties",
  play: (here, seated) => (seated > 1 ? `Jouer · ${here} sur ${seated} à la table` : "Jouer"),
  call: "Appeler tout le monde",
  called: "L’appel est parti vers qui a activé les notifications.",
  freeSeats: (count) => (count === 1 ? "Libérer sa place" : "Libérer leurs places"),
  areAway: (names) => `Il manque ${few(names)}`,

  show: "Afficher",
  noGames: "Aucune partie n’est encore terminée.",
  overall: "Toutes les parties",
  openingBalance: "Avec des parties plus anciennes, dont on ne connaît que les totaux.",
  headToHead: "Face à face",
  leadOverTime: "L’avance, partie après partie",
  winsOverTime: "Les victoires, partie après partie",
  luckiest: "Chance",
  luckiestHow: "Chance\u00a0: les parties jouées avec les meilleurs dés.",
  reckoning: "On calcule qui a eu les meilleurs dés…",
  records: {
    bestScore: "Meilleur score",
    biggestTurn: "Plus gros tour",
    boxesShut: "Le plus de boîtes fermées",
    streak: "Plus longue série de victoires",
    upsets: "Le plus de victoires avec les pires dés",
  },
  newSeason: "Nouvelle saison",
  endSeason: (number) => `Clore la saison ${number}`,
  crowns: (names) => `et couronner ${few(names)}`,
  crowned: (names, season) =>
    `${few(names)} ${names.length > 1 ? "remportent" : "remporte"} la saison ${season}\u00a0!`,
  outcome: (winners, others) =>
    others.length > 0 ? `${few(winners)} ${winners.length > 1 ? "battent" : "bat"} ${few(others)}` : few(winners),
  earlier: "Parties précédentes",
};

export const slow: Catalogue["slow"] = {
  summary: "Une partie sur plusieurs jours, sans minuteur. Joue ton tour quand ça te va.",
  comeBack: "tu peux fermer cette page",
  stalled: (name) => `${name} n’a pas joué depuis trois jours`,
  since: "Depuis ta dernière visite",
  lastGame: "La dernière partie est finie",
  everyMove: "Tous les coups",
  latestFirst: "Les derniers d’abord",
  toTheGame: "Voir la partie",
};

export const notices: Catalogue["notices"] = {
  title: "Notifications",
  detail: "Ton tour, la fin d’une partie, un appel",
  tellMe: "Préviens-moi",
  on: "Cet appareil recevra les notifications de cette table.",
  off: "Plus de notifications de cette table.",
  failed: "Les notifications n’ont pas pu être modifiées. Réessaie dans un instant.",
  denied: "Ce navigateur bloque les notifications de ce site. Autorise-les dans ses réglages.",
  needsHttps: "Un navigateur n’accepte de notifications que d’une adresse en https.",
  unsupported: "Ce navigateur ne peut pas recevoir de notifications.",
  without: "L’accueil montre toujours où c’est à toi de jouer.",
  needsInstall: "Un iPhone ou un iPad n’accepte de notifications que d’une app de son écran d’accueil.",
  installSteps: [
    "Dans Safari, touche Partager, puis «\u00a0Sur l’écran d’accueil\u00a0».",
    "Ouvre Dice Night depuis l’écran d’accueil, et va à cette table.",
    "Touche de nouveau «\u00a0Préviens-moi\u00a0».",
  ],
};
