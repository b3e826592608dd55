import type { Catalogue } from "../index.ts";
import { counted } from "./grammar.ts";

export const rules: Catalogue["rules"] = {
  howToPlay: "Comment veux-tu jouer\u00a0?",
  presets: "Formules",
  facts: (minSeats, maxSeats, minutes) =>
    `${minSeats === maxSeats ? "" : `${minSeats} à `}${counted(maxSeats, "joueur", "joueurs")}${minutes ? ` · ${minutes}\u00a0min` : ""}`,
  ownMix: "À ta façon",
  variantsAndHouseRules: "Variantes et règles maison",
  variants: "Variantes",
  houseRules: "Règles maison",
  variantsHow:
    "Par défaut, seul Basic est actif. Les variantes se combinent\u00a0; si deux s’excluent, l’une désactive l’autre.",
  marks: { default: "Par défaut", notPrinted: "Hors des règles d’origine" },
  defaultIs: (value) => `Par défaut\u00a0: ${value}.`,
  notInRange: (min, max, step, standing) =>
    `Saisis un nombre de ${min} à ${max}, par pas de ${step}. La valeur reste ${standing}.`,
  setting: (label, value) => `${label}\u00a0: ${value}`,
  asPrinted: (value) => `(à l’origine\u00a0: ${value})`,
  differences: "Ce que cette table change aux règles d’origine",
  noDifferences: "Les règles habituelles.",
  atThisTable: (differences) => `À cette table\u00a0: ${differences.join(" · ")}`,

  ours: "Nos règles",
  oursHow: "Garde ces règles en fiche sur cet appareil, et partage un lien qui ouvre une table avec elles.",
  nameThem: "Un nom pour ces règles",
  saved: (name) => `Enregistrées sous «\u00a0${name}\u00a0».`,
  taken: (name) => `Tu as déjà d’autres règles nommées «\u00a0${name}\u00a0». Choisis un autre nom, ou remplace-les.`,
  replace: "Les remplacer",
  deleteSure: "Les effacer",
  opened: (name) => `Cette table suit les règles «\u00a0${name}\u00a0».`,
  damaged: "Ce lien est abîmé, peut-être incomplet. Redemande-le et ouvre-le en entier.",
  unknownRules: "Cette version de Dice Night ne connaît pas les règles de ce lien.",

  pageTitle: (game) => `${game}\u00a0: les règles`,
  games: "Jeux",
  span: (min, max) => `de ${min} à ${max}`,
  values: (values) => `Au choix\u00a0: ${values}.`,
};
