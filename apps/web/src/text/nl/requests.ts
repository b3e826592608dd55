import type { Catalogue } from "../index.ts";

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
