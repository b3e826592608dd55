import { DICEN_PENALTY } from "@dice-night/engine/dicen";
import type { Catalogue } from "../index.ts";
import { estimate, percent } from "./grammar.ts";

export const dicenRules: Catalogue["dicenRules"] = {
  name: "DICEN",
  tagline: "Shut the Box",
  presets: {
    allAtOnce: { name: "Alle zugleich", summary: "Alle würfeln für sich. Kein Warten." },
    printed: { name: "Original", summary: "Reihum je ein Wurf." },
    twoVsTwo: { name: "2 VS 2", summary: "Zwei Teams. Ein Wurf darf aufs Partnerbrett." },
    pubBox: { name: "Kneipenbox", summary: "Neun Klappen. Würfle, bis nichts mehr geht." },
  },
  variants: {
    twoVsTwo: { name: "2 VS 2", summary: "Zwei Teams. Was bei dir nicht passt, geht aufs Partnerbrett." },
    lucky: { name: "Lucky", summary: "Schließe die Klappe mit der Summe oder die mit den beiden Augenzahlen." },
    even: { name: "Even", summary: "Nur 2, 4, 6, 8 und 10. Eine ungerade Summe schließt nichts." },
    odds: { name: "Odds", summary: "Nur 1, 3, 5, 7 und 9." },
    easyPeasy: { name: "Easy Peasy", summary: "Nur die Klappen 1 bis 7." },
    threeExtreme: { name: "3 Extreme", summary: "Nur die Klappen 4 bis 10." },
    nine: { name: "Neun Klappen", summary: "Die Klappen 1 bis 9, wie bei der klassischen Box." },
    twelve: { name: "Zwölf Klappen", summary: "Die Klappen 1 bis 12, mit je einem Brett und ohne Teams." },
    unluckySeven: {
      name: "Unlucky Number 7",
      summary: "Die Klappe 7 fehlt, und mit der Summe 7 bist du für die Runde raus.",
    },
    sevenToGo: { name: "7 TO GO", summary: "In jeder Runde darfst du erst schließen, wenn du eine 7 gewürfelt hast." },
    lordOfTheBoard: { name: "Lord of the Board", summary: "Je zwei Bretter, und ein Zug darf beide nutzen." },
    goGo: { name: "GO GO", summary: "Niemand fliegt raus. Räume mit möglichst wenigen Würfen ab." },
    timeAttack: {
      name: "Time Attack",
      summary: "Alle spielen zugleich, niemand fliegt raus. Räume möglichst schnell ab.",
    },
  },
  basic: { name: "Basic", summary: "Die Klappen 1 bis 10." },
  variantGroups: { tiles: "Klappen", dice: "Würfel", format: "Bretter", goal: "Ziel" },
  readings: {
    sevenWasted: "Die Klappe 7 fehlt, und die Summe 7 ist ein Fehlwurf.",
    oneTryForSeven: "Dein erster Wurf jeder Runde muss eine 7 sein, sonst bist du raus.",
    eitherBoard: "Zwei Teams. Ein Wurf geht auf dein Brett oder aufs Partnerbrett.",
  },
  options: {
    turns: {
      label: "Reihenfolge",
      about: "Bei „Je ein Wurf“ gibt es 4 Plätze, sonst 30, in Lord of the Board 8. In 2 VS 2 sind es immer 4.",
      values: { roll: "Je ein Wurf", whole: "Bis nichts geht", together: "Alle zugleich" },
    },
    rounds: {
      label: "Runden",
      about: "Die Ergebnisse werden addiert. GO GO und Time Attack haben eine, wenn du nicht mehr wählst.",
    },
    reopen: {
      label: "Pasch rettet",
      about:
        "Passt ein Pasch nicht, darfst du die Klappe mit seiner Summe wieder öffnen und bleibst drin. Bei 6+6 wählst du die Klappen.",
      values: { standard: "6+6 öffnet 12", generous: "6+6 bis zu 12", off: "Keine Rettung" },
    },
    dicenEndsRound: {
      label: "Nach einem DICEN",
      about: `Endet damit die Runde, zählen für alle, die noch drin sind, ihre offenen Klappen plus ${DICEN_PENALTY}.`,
      values: { false: "Es geht weiter", true: "Runde endet" },
    },
    oddTotals: {
      label: "Ungerade Summe",
      about: "In Even. Wenn man damit raus ist, endet jede zweite Runde mit dem ersten Wurf.",
      values: { out: "Du bist raus", skip: "Nur Fehlwurf" },
    },
    unluckySeven: {
      label: "Bei einer 7",
      about: "In Unlucky Number 7. Kostet sie nur den Wurf, ist das leichter als das Grundspiel.",
      values: { out: "Du bist raus", skip: "Nur Fehlwurf" },
    },
    sevenToGo: {
      label: "Versuche für die 7",
      about: "In 7 TO GO. Bei nur einem Versuch sind fünf von sechs sofort raus.",
      values: { retry: "Bis sie fällt", out: "Nur einer" },
    },
    partnerBoard: {
      label: "Partnerbrett",
      about: "In 2 VS 2: wann du einen Wurf dort statt auf deinem Brett spielen darfst.",
      values: { whenStuck: "Nur im Notfall", always: "Bei jedem Wurf" },
    },
  },
  odds: {
    throws: (throws) => `Bei bestem Spiel dauert das Abräumen im Schnitt ${estimate(throws)} Würfe.`,
    points: (points, dicenChance) =>
      `Bei bestem Spiel bringt eine Runde im Schnitt ${estimate(points)} Punkte und zu ${percent(dicenChance, 1)} ein DICEN.`,
  },
};
