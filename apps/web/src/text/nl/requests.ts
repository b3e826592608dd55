import type { Catalogue } from "../index.ts";
import { counted } from "./grammar.ts";

export const invite: Catalogue["invite"] = {
  title: "Nodig mensen uit",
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
  moved: (host) => `De tafel is nu bereikbaar op ${host}. Deel de link opnieuw.`,
  renewed: "De link is nieuw. Oude links gelden alleen nog als code.",
  transferTitle: "Naar een ander toestel",
  transferQr: "QR-code die je plaats overzet",
  transferHow: (minutes) =>
    `Scan dit of open de link op het andere toestel. Hij werkt één keer en is ${counted(minutes, "minuut", "minuten")} geldig. Wie hem opent, krijgt jouw plaats, dus houd hem voor jezelf.`,
};

export const requests: Catalogue["requests"] = {
  title: "Verzoek",
  isThisYou: "Ben jij dit?",
  namesake: (name) => `${name} heeft een plaats aan deze tafel, maar is offline.`,
  itIsMe: "Ja, vraag mijn plaats",
  someoneElse: "Nee, ik ben iemand anders",
  claimed: (host, seat) => `Wachten tot ${host || "de host"} je de plaats van ${seat} geeft.`,
  claims: (name, seat) =>
    name === seat
      ? `${name} is er weer, op een ander toestel, en vraagt de plaats terug.`
      : `${name} vraagt om de plaats van ${seat}.`,
  handOver: "Geef de plaats",
  notHandedOver: "Je hebt de plaats niet gekregen.",
  no: "Nee",

  takeOver: "Neem het over als host",
  asked: (host, asker) => `Als ${host || "de host"} niet antwoordt, wordt ${asker} host.`,
  asksToHost: (name) => `${name} wil het overnemen als host, en doet dat als je niet antwoordt.`,
  stayHost: "Blijf host",
  startNow: "Start nu",
};

export const inForce: Catalogue["inForce"] = {
  clockIs: (seconds) => `Beurtklok ${seconds} s`,
  paceIs: { slow: "Rustig tempo", fast: "Snel tempo" },
  coachOn: "Coach aan",
  isLocked: "Op slot",
  noSpectators: "Geen kijkers",
  chatIs: { players: "Chat voor spelers", off: "Geen chat" },
  isCodeHidden: "Code verborgen",
  countdown: "Aftellen voor de laatsten",
  rotate: "Plaatsen wisselen",
  newcomersWatch: "Nieuwkomers kijken alleen",
};
