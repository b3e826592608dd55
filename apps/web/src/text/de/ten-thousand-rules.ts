import type { Catalogue } from "../index.ts";
import { number } from "./grammar.ts";

export const tenThousandRules: Catalogue["tenThousandRules"] = {
  name: "Zehntausend",
  tagline: "Wer wagt, gewinnt",
  presets: {
    printed: { name: "Original", summary: "Fünf Würfel. Was übrig bleibt, wird vererbt." },
    quick: { name: "Kurz", summary: "Dasselbe Spiel, nur bis 4.000." },
    farkle: { name: "Farkle", summary: "Sechs Würfel, mit drei Paaren und zwei Drillingen." },
    sixDice: { name: "Klassisch mit sechs", summary: "Drei Einsen zählen 1.000, drei Paare 750." },
  },
  options: {
    dice: { label: "Würfel", about: "Mit sechs gilt nur 1 bis 6 als Straße, und fünf Einsen gewinnen nicht sofort." },
    target: { label: "Punkteziel", about: "Erreicht es jemand, haben alle anderen einen letzten Zug." },
    opening: { label: "Einstieg ab", about: "So viel brauchst du, um zum ersten Mal zu schreiben." },
    minimum: { label: "Schreiben ab", about: "So viel brauchst du jedes Mal zum Schreiben, geerbte Punkte inklusive." },
    inherit: {
      label: "Wer erben darf",
      about:
        "Nach dem Schreiben darf die nächste Person mit den übrigen Würfeln und den Punkten dieses Zugs weitermachen.",
      values: { anyone: "Alle", onBoard: "Nach Einstieg", off: "Niemand" },
    },
    hotDice: {
      label: "Wenn alle zählen",
      about:
        "Wer den letzten Würfel behält, bekommt alle zurück. Die Punkte bleiben stehen. Bei Würfelpflicht darfst du dann nicht schreiben.",
      values: { may: "Freie Wahl", must: "Würfelpflicht" },
    },
    tripleOnes: { label: "Drei Einsen", about: "Bei 300 zählen sie einfach einzeln." },
    ofAKind: {
      label: "Ab vier Gleichen",
      about:
        "Jeder Würfel nach dem dritten verdoppelt den Wert oder addiert den Drilling noch einmal. Fest: Vier zählen 1.000, fünf 2.000, sechs 3.000.",
      values: { double: "Verdoppeln", add: "Addieren", flat: "Fest" },
    },
    flush: { label: "Straße", about: "Eine lückenlose Folge aller Würfel in einem Wurf." },
    threePairs: {
      label: "Drei Paare",
      about: "Mit sechs Würfeln. Die Paare dürfen dieselbe Zahl zeigen.",
      values: { 0: "Nichts" },
    },
    twoTriples: {
      label: "Zwei Drillinge",
      about: "Mit sechs Würfeln. Beide dürfen dieselbe Zahl zeigen.",
      values: { 0: "Jeder für sich" },
    },
  },
  odds: (points) => `Bei bestem Spiel bringt ein Zug im Schnitt ${number(points)} Punkte.`,
};
