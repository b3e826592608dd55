import type { Catalogue } from "../index.ts";
import { counted, hostOr } from "./grammar.ts";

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
