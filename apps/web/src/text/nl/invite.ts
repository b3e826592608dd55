import type { Catalogue } from "../index.ts";
import { counted } from "./grammar.ts";

export const invite: Catalogue["invite"] = {
  code: "Tafelcode",
  qr: "QR-code van de link naar de tafel",
  showQr: "QR",
  isHidden: "De code is verborgen, voor als dit scherm wordt gestreamd.",
  reveal: "Toon de code hier",
  tv: "Toon op tv",
  renew: "Maak een nieuwe link",
  renewSure: "Maak de oude link ongeldig",
  reach: {
    thisMachine: "De link werkt alleen op deze computer.",
    thisNetwork: "De link werkt alleen op deze wifi.",
    goOnline: "Start Dice Night voor vrienden elders met",
    awaitsTunnel: "De tunnel voor vrienden elders is niet open. De terminal van de server zegt waarom.",
  },
  renewed: "De link is nieuw. Oude links gelden alleen nog als code.",
  transferTitle: "Naar een ander toestel",
  transferQr: "QR-code die je plaats overzet",
  transferHow: (minutes) =>
    `Scan dit of open de link op het andere toestel. Hij werkt één keer en is ${counted(minutes, "minuut", "minuten")} geldig. Wie hem opent, krijgt jouw plaats, dus houd hem voor jezelf.`,
};
