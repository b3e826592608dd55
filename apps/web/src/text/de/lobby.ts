import type { Catalogue } from "../index.ts";
import { counted, hostOr, list } from "./grammar.ts";

const TOGETHER = ["zweit", "dritt", "viert", "fünft", "sechst"];

export const lobby: Catalogue["lobby"] = {
  title: "Lobby",
  players: "Spieler",
  host: "Leitung",
  empty: "Frei",
  sit: "Hinsetzen",
  addTitle: "Wer kommt dazu?",
  addBot: "Ein Bot",
  addPlayer: "Jemand an diesem Gerät",
  add: "Dazu",
  shuffle: "Plätze mischen",
  shuffleTeams: "Teams mischen",
  toolsFor: (name) => `Optionen für ${name}`,
  noTools: "Diesen Platz ändert nur, wer dort sitzt oder das Spiel leitet.",
  name: "Name",
  seat: "Platz",
  seatChoice: (seat, team, holder) => [seat + 1, team, holder && `mit ${holder} tauschen`].filter(Boolean).join(" · "),
  assist: "Rechenhilfe",
  assistDetail: "Würfelaugen auf den Klappen und ein Knopf für jeden Weg zur Summe",
  admit: "Platz geben",
  stand: "Aufstehen",
  remove: "Entfernen",
  unseat: "Platz freigeben",
  ban: "Sperren",
  banSure: (name) => `${name} sperren`,
  banHits: (others) => (others.length > 0 ? `dazu ${list(others)} am selben Gerät` : "bis du die Sperre aufhebst"),
  banned: "Gesperrt",
  unban: "Entsperren",
  someone: "Jemand",
  giveSeat: (name) => `Platz an ${name} übergeben`,
  audience: "Publikum",
  showAll: (count) => `Alle ${count} zeigen`,
  nextToSit: "Warteliste",
  queuePlace: (place) => `Du bist Nummer ${place} auf der Warteliste.`,
  swapIn: "Jemanden einwechseln",
  choose: "Wählen\u00a0…",
  wantsSeat: "will spielen",

  game: "Spiel",
  aboutRules: "Über dieses Spiel",
  changeGame: "Spiel ändern",
  settings: "Einstellungen",
  readRules: "Regeln an diesem Tisch",
  length: (minutes, players) =>
    `Etwa ${counted(minutes, "Minute", "Minuten")} für ${counted(players, "Person", "Personen")}.`,
  solving: "Chancen werden berechnet\u00a0…",

  start: (players) => {
    const together = TOGETHER[players - 2];
    if (together) return `Zu ${together} starten`;
    return players > 1 ? `Mit ${players} starten` : "Starten";
  },
  rematch: "Revanche",
  startWithBots: (count) => (count === 1 ? "Mit einem Bot starten" : `Mit ${count} Bots starten`),
  openYourOwn: "Oder eröffne auf der Startseite einen eigenen Tisch.",
  imReady: "Ich bin bereit",
  notReady: "Doch nicht",
  readyMark: "bereit",
  areReady: (names) => (names.length > 1 ? `${names.length} sind bereit` : `${names[0]} ist bereit`),
  allReady: "Alle sind bereit",
  waitingForHost: (host) => `Warten, bis ${hostOr(host)} startet`,
  noSeatLeft: "Alle Plätze sind besetzt, du schaust zu.",
  queue: "Auf die Warteliste",
  needsPerson: "Ein Mensch muss mitspielen",
  abandoned: "Das letzte Spiel wurde abgebrochen.",
};

export const offers: Catalogue["offers"] = {
  title: "Vorschlag",
  leftOut: (count) => `${count === 1 ? "Eine Person hat" : `${count} Personen haben`} keinen Platz.`,
  botsAreSlow: "Auf Bots muss niemand warten.",
  allAtOnce: "Alle zugleich",
  allAtOnceDetail: "alle würfeln für sich",
  rotateDetail: "die Letzten machen Platz",
};

export const share: Catalogue["share"] = {
  share: "Teilen",
  copy: "Kopieren",
  shareLink: "Link teilen",
  copyLink: "Link kopieren",
  copied: "Kopiert.",
  copyByHand: "Dieser Browser kopiert nicht von selbst. Halte dafür den Text gedrückt.",
};
