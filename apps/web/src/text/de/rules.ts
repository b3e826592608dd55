import type { Catalogue } from "../index.ts";

export const rules: Catalogue["rules"] = {
  howToPlay: "Wie möchtest du spielen?",
  presets: "Spielarten",
  facts: (minSeats, maxSeats, minutes) =>
    `${minSeats === maxSeats ? minSeats : `${minSeats}–${maxSeats}`} Spieler${minutes ? ` · ${minutes}\u00a0Min.` : ""}`,
  ownMix: "Eigener Mix",
  variantsAndHouseRules: "Varianten und Hausregeln",
  variants: "Varianten",
  houseRules: "Hausregeln",
  variantsHow:
    "Anfangs ist nur Basic an. Varianten lassen sich kombinieren. Passen zwei nicht zusammen, gilt die neue.",
  marks: { default: "Standard", notPrinted: "Nicht im Original" },
  defaultIs: (value) => `Standard: ${value}.`,
  notInRange: (min, max, step, standing) =>
    `Gib eine Zahl von ${min} bis ${max} ein, in ${step}er-Schritten. Es gilt weiter ${standing}.`,
  setting: (label, value) => `${label}: ${value}`,
  asPrinted: (value) => `(Original: ${value})`,
  differences: "Was an diesem Tisch anders ist als im Original",
  noDifferences: "Die üblichen Regeln.",
  atThisTable: (differences) => `An diesem Tisch: ${differences.join(" · ")}`,

  ours: "Unsere Regeln",
  oursHow: "Speichere diese Regeln als Karte auf diesem Gerät und teile einen Link, der einen Tisch damit eröffnet.",
  nameThem: "Ein Name für diese Regeln",
  saved: (name) => `Als „${name}“ gespeichert.`,
  taken: (name) => `Du hast schon andere Regeln namens „${name}“. Wähle einen anderen Namen oder ersetze sie.`,
  replace: "Regeln ersetzen",
  deleteSure: "Regeln löschen",
  opened: (name) => `An diesem Tisch gelten die Regeln „${name}“.`,
  damaged: "Dieser Link ist kaputt, vielleicht abgeschnitten. Lass ihn dir neu schicken und öffne ihn ganz.",
  unknownRules: "Die Regeln in diesem Link kennt diese Version von Dice Night nicht.",

  pageTitle: (game) => `So geht ${game}`,
  games: "Spiele",
  span: (min, max) => `${min} bis ${max}`,
  values: (values) => `Zur Wahl: ${values}.`,
};
