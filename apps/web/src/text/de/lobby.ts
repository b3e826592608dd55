import type { Catalogue } from "../index.ts";
import { counted, list } from "./grammar.ts";

/** As a subject or a direct object. */
const hostOr = (name: string) => name || "die Spielleitung";

const TOGETHER = ["zweit", "dritt", "viert", "fünft", "sechst"];

export const invite: Catalogue["invite"] = {
  title: "Einladen",
  code: "Tischcode",
  qr: "QR-Code mit dem Link zum Tisch",
  showQr: "QR",
  isHidden: "Der Code ist verborgen, falls dieser Bildschirm gestreamt wird.",
  reveal: "Code hier zeigen",
  tv: "Am TV zeigen",
  renew: "Neuen Link erstellen",
  renewSure: "Alten Link ungültig machen",
  reach: {
    thisMachine: "Der Link geht nur auf diesem Computer.",
    thisNetwork: "Der Link geht nur in diesem WLAN.",
    goOnline: "Für Freunde anderswo starte Dice Night mit",
    awaitsTunnel: "Der Tunnel für Freunde anderswo ist nicht offen. Den Grund nennt das Terminal des Servers.",
  },
  moved: (host) => `Der Tisch ist jetzt unter ${host} erreichbar. Teile den Link noch einmal.`,
  renewed: "Der Link ist neu. Frühere gelten nur noch als Code.",
  transferTitle: "Gerät wechseln",
  transferQr: "QR-Code, mit dem dein Platz umzieht",
  transferHow: (minutes) =>
    `Scanne das oder öffne den Link am anderen Gerät. Er gilt einmal und ${counted(minutes, "Minute", "Minuten")} lang. Wer ihn öffnet, bekommt deinen Platz, also behalte ihn für dich.`,
};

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
  atTable: (count) => `${count} am Tisch`,
  stand: "Aufstehen",
  remove: "Entfernen",
  unseat: "Platz freigeben",
  claim: "Das ist mein Platz",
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
  takeSeat: "Platz nehmen",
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

export const requests: Catalogue["requests"] = {
  title: "Anfrage",
  isThisYou: "Bist du das?",
  namesake: (name) => `${name} hat einen Platz an diesem Tisch, aber das Gerät ist offline.`,
  itIsMe: "Ja, um meinen Platz bitten",
  someoneElse: "Nein, das bin ich nicht",
  claimed: (host, seat) => `Warte, bis ${hostOr(host)} dir den Platz von ${seat} gibt.`,
  claims: (name, seat) =>
    name === seat
      ? `${name} ist mit einem anderen Gerät zurück und bittet um den alten Platz.`
      : `${name} bittet um den Platz von ${seat}.`,
  handOver: "Übergeben",
  notHandedOver: "Der Platz wurde nicht übergeben.",
  no: "Nein",

  takeOver: "Leitung übernehmen",
  asked: (host, asker) => `Antwortet ${hostOr(host)} nicht, übernimmt ${asker} die Leitung.`,
  asksToHost: (name) => `${name} will die Leitung übernehmen und bekommt sie, wenn du nicht antwortest.`,
  stayHost: "Leitung behalten",
  startNow: "Jetzt starten",
};

export const inForce: Catalogue["inForce"] = {
  clockIs: (seconds) => `Zuguhr ${seconds} s`,
  paceIs: { slow: "Langsame Bots", fast: "Schnelle Bots" },
  coachOn: "Mit Coach",
  isLocked: "Abgeschlossen",
  noSpectators: "Ohne Publikum",
  chatIs: { players: "Chat für Spieler", off: "Ohne Chat" },
  isCodeHidden: "Code verborgen",
  countdown: "Countdown für die Letzten",
  rotate: "Durchwechseln",
  newcomersWatch: "Neue schauen nur zu",
};

export const share: Catalogue["share"] = {
  share: "Teilen",
  copy: "Kopieren",
  shareLink: "Link teilen",
  copyLink: "Link kopieren",
  copied: "Kopiert.",
  copyByHand: "Dieser Browser kopiert nicht von selbst. Halte dafür den Text gedrückt.",
};
