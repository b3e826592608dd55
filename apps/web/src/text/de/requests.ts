import type { Catalogue } from "../index.ts";
import { hostOr } from "./grammar.ts";

export const requests: Catalogue["requests"] = {
  title: "Anfrage",
  notHandedOver: "Der Platz wurde nicht übergeben.",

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
  slow: "Lass dir Zeit",
  countdown: "Countdown für die Letzten",
  rotate: "Durchwechseln",
  newcomersWatch: "Neue schauen nur zu",
};
