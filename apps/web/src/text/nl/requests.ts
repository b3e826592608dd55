import type { Catalogue } from "../index.ts";

export const requests: Catalogue["requests"] = {
  title: "Verzoek",
  notHandedOver: "Je hebt de plaats niet gekregen.",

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
  slow: "Neem de tijd",
  countdown: "Aftellen voor de laatsten",
  rotate: "Plaatsen wisselen",
  newcomersWatch: "Nieuwkomers kijken alleen",
};
