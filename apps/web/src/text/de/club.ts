import type { Catalogue } from "../index.ts";
import { list } from "./grammar.ts";

const few = (names: readonly string[]) =>
  names.length > 3 ? `${names[0]} und ${names.length - 1} weitere` : list(names);

export const club: Catalogue["club"] = {
  thisTable: "Dieser Tisch",
  thisTableDetail: "Behalten, Gerät verleihen, vergessen",
  keepWhy: "Nächste Woche wieder? Ein Stammtisch läuft nie ab und hat eine Saison.",
  keep: "Zum Stammtisch machen",
  nameFor: (weekday) => `Würfeln am ${weekday}`,
  keepAs: (name) => `als „${name}“`,
  kept: (name) => `„${name}“ steht jetzt bei allen Mitgliedern auf der Startseite.`,
  rename: "Tisch umbenennen",

  tonight: "Heute",
  season: (number) => `Saison ${number}`,
  games: "Spiele",
  seasonAndGames: "Saison und Spiele",
  play: (here, seated) => (seated > 1 ? `Spielen · ${here} von ${seated} da` : "Spielen"),
  call: "Alle rufen",
  called: "Alle mit eingeschalteten Mitteilungen wurden gerufen.",
  freeSeats: (count) => (count === 1 ? "Platz freigeben" : "Plätze freigeben"),
  areAway: (names) => `Nicht da: ${few(names)}`,

  show: "Anzeigen",
  noGames: "Noch kein Spiel ist zu Ende gespielt.",
  overall: "Alle Spiele",
  openingBalance: "Mit früheren Spielen, von denen nur die Summen bekannt sind.",
  headToHead: "Direkter Vergleich",
  leadOverTime: "Der Vorsprung, Spiel für Spiel",
  winsOverTime: "Siege, Spiel für Spiel",
  luckiest: "Glück",
  luckiestHow: "Glück: die Spiele, in denen jemand die besten Würfe hatte.",
  reckoning: "Wer die besten Würfe hatte, wird berechnet…",
  records: {
    bestScore: "Bestes Ergebnis",
    biggestTurn: "Höchster Zug",
    boxesShut: "Am häufigsten abgeräumt",
    streak: "Längste Siegesserie",
    upsets: "Meiste Siege trotz größtem Pech",
  },
  newSeason: "Neue Saison",
  endSeason: (number) => `Saison ${number} beenden`,
  crowns: (names) => `und ${few(names)} krönen`,
  crowned: (names, season) => `${few(names)} ${names.length > 1 ? "gewinnen" : "gewinnt"} Saison ${season}!`,
  outcome: (winners, others) =>
    others.length > 0 ? `${few(winners)} ${winners.length > 1 ? "schlagen" : "schlägt"} ${few(others)}` : few(winners),
  earlier: "Frühere Spiele",
};

export const slow: Catalogue["slow"] = {
  summary: "Ein Spiel über Tage, ohne Uhr. Mach deinen Zug, wann es dir passt.",
  comeBack: "du kannst die Seite schließen",
  stalled: (name) => `${name} hat seit drei Tagen nicht gezogen`,
  since: "Seit deinem letzten Besuch",
  lastGame: "Das letzte Spiel ist zu Ende",
  everyMove: "Alle Züge",
  latestFirst: "Die neuesten zuerst",
  toTheGame: "Zum Spiel",
};

export const notices: Catalogue["notices"] = {
  title: "Mitteilungen",
  detail: "Dein Zug, ein Spielende, ein Ruf an den Tisch",
  tellMe: "Gib Bescheid",
  on: "Dieses Gerät bekommt Mitteilungen von diesem Tisch.",
  off: "Keine Mitteilungen mehr von diesem Tisch.",
  failed: "Die Mitteilungen ließen sich nicht ändern. Versuch es gleich noch einmal.",
  denied: "Dieser Browser blockiert Mitteilungen dieser Seite. Erlaube sie in seinen Einstellungen.",
  needsHttps: "Ein Browser nimmt Mitteilungen nur von einer Adresse an, die mit https beginnt.",
  unsupported: "Dieser Browser kann keine Mitteilungen empfangen.",
  without: "Die Startseite zeigt trotzdem, wo du dran bist.",
  needsInstall: "Ein iPhone oder iPad nimmt Mitteilungen nur von einer App auf dem Home-Bildschirm an.",
  installSteps: [
    "Tippe in Safari auf Teilen und dann auf „Zum Home-Bildschirm“.",
    "Öffne Dice Night von dort und geh an diesen Tisch.",
    "Tippe noch einmal auf „Gib Bescheid“.",
  ],
};
