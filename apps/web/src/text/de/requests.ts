import type { Catalogue } from "../index.ts";
import { hostOr } from "./grammar.ts";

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
