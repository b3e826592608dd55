import type { Catalogue } from "../index.ts";

export const rules: Catalogue["rules"] = {
  howToPlay: "Hoe wil je spelen?",
  presets: "Speelwijzen",
  facts: (minSeats, maxSeats, minutes) =>
    `${minSeats === maxSeats ? minSeats : `${minSeats}–${maxSeats}`} spelers${minutes ? ` · ${minutes}\u00a0min` : ""}`,
  ownMix: "Je eigen mix",
  variantsAndHouseRules: "Varianten en huisregels",
  variants: "Varianten",
  houseRules: "Huisregels",
  variantsHow:
    "Standaard staat alleen Basic aan. Je kunt varianten combineren; botsen er twee, dan gaat de vorige uit.",
  marks: { default: "Standaard", notPrinted: "Niet in de originele regels" },
  defaultIs: (value) => `Standaard: ${value}.`,
  notInRange: (min, max, step, standing) =>
    `Typ een getal van ${min} tot ${max}, in stappen van ${step}. Het is nog steeds ${standing}.`,
  setting: (label, value) => `${label}: ${value}`,
  asPrinted: (value) => `(origineel: ${value})`,
  differences: "Waar deze tafel afwijkt van de originele regels",
  noDifferences: "De gewone regels.",
  atThisTable: (differences) => `Aan deze tafel: ${differences.join(" · ")}`,

  ours: "Onze regels",
  oursHow: "Bewaar deze regels als kaart op dit toestel, en deel een link die er een tafel mee opent.",
  nameThem: "Een naam voor deze regels",
  saved: (name) => `Bewaard als ‘${name}’.`,
  taken: (name) => `Je hebt al andere regels die ‘${name}’ heten. Kies een andere naam, of vervang ze.`,
  replace: "Vervang ze",
  deleteSure: "Wis ze",
  opened: (name) => `Aan deze tafel gelden de regels ‘${name}’.`,
  damaged: "Deze link is beschadigd of onvolledig. Vraag er opnieuw om en open de hele link.",
  unknownRules: "Deze link bevat regels die deze versie van Dice Night niet kent.",

  pageTitle: (game) => `Uitleg ${game}`,
  games: "Spellen",
  span: (min, max) => `${min} tot ${max}`,
  values: (values) => `Kies uit: ${values}.`,
};
