import { DICEN_PENALTY } from "@dice-night/engine/dicen";
import type { Catalogue } from "../index.ts";
import { estimate, percent } from "./grammar.ts";

export const dicenRules: Catalogue["dicenRules"] = {
  name: "DICEN",
  tagline: "Sluit de box",
  presets: {
    allAtOnce: { name: "Allemaal tegelijk", summary: "Ieder een eigen bord. Niemand wacht." },
    printed: { name: "Origineel", summary: "Om de beurt één worp." },
    twoVsTwo: { name: "2 VS 2", summary: "Twee teams. Een worp kan ook op het bord van je partner." },
    pubBox: { name: "Caféspel", summary: "Negen klepjes. Gooi tot je vastzit." },
  },
  variants: {
    twoVsTwo: { name: "2 VS 2", summary: "Twee teams. Past een worp niet bij jou, dan gaat hij naar je partner." },
    lucky: { name: "Lucky", summary: "Sluit het klepje van het totaal, of de klepjes van de twee stenen." },
    even: { name: "Even", summary: "Alleen 2, 4, 6, 8 en 10. Een oneven totaal sluit niets." },
    odds: { name: "Odds", summary: "Alleen 1, 3, 5, 7 en 9." },
    easyPeasy: { name: "Easy Peasy", summary: "Alleen de klepjes 1 tot en met 7." },
    threeExtreme: { name: "3 Extreme", summary: "Alleen de klepjes 4 tot en met 10." },
    nine: { name: "Negen klepjes", summary: "De klepjes 1 tot en met 9, zoals op de klassieke box." },
    twelve: { name: "Twaalf klepjes", summary: "De klepjes 1 tot en met 12, met elk één bord en zonder teams." },
    unluckySeven: { name: "Unlucky Number 7", summary: "Klepje 7 doet niet mee, en wie 7 gooit, is die ronde af." },
    sevenToGo: { name: "7 TO GO", summary: "Elke ronde mag je pas iets sluiten als je 7 hebt gegooid." },
    lordOfTheBoard: { name: "Lord of the Board", summary: "Elk twee borden, die je in één zet mag combineren." },
    goGo: { name: "GO GO", summary: "Niemand is af. Sluit alles in zo weinig mogelijk worpen." },
    timeAttack: {
      name: "Time Attack",
      summary: "Iedereen speelt tegelijk en niemand is af. Sluit alles zo snel mogelijk.",
    },
  },
  basic: { name: "Basic", summary: "De klepjes 1 tot en met 10." },
  variantGroups: { tiles: "Klepjes", dice: "Stenen", format: "Borden", goal: "Doel" },
  readings: {
    sevenWasted: "Klepje 7 doet niet mee, en 7 is een verloren worp.",
    oneTryForSeven: "Je eerste worp van een ronde moet 7 zijn, anders ben je af.",
    eitherBoard: "Twee teams. Een worp mag op jouw bord of op dat van je partner.",
  },
  options: {
    turns: {
      label: "Speelvolgorde",
      about: "‘Elk één worp’ kan tot 4 spelers, de andere twee tot 30 (8 bij Lord of the Board). 2 VS 2 blijft op 4.",
      values: { roll: "Elk één worp", whole: "Tot je af bent", together: "Tegelijk" },
    },
    rounds: {
      label: "Rondes",
      about: "De scores worden opgeteld. GO GO en Time Attack duren één ronde, tenzij je er meer kiest.",
    },
    reopen: {
      label: "Dubbel redt je",
      about:
        "Zit je vast met een dubbel, dan mag je het klepje van het totaal heropenen en verder spelen. Bij 6+6 kies je zelf.",
      values: { standard: "6+6 opent 12", generous: "6+6 tot 12", off: "Nooit" },
    },
    dicenEndsRound: {
      label: "Na een DICEN",
      about: `Stopt de ronde, dan krijgt wie nog meedoet de som van de open klepjes, plus de ${DICEN_PENALTY} strafpunten.`,
      values: { false: "Doorspelen", true: "Ronde stopt" },
    },
    oddTotals: {
      label: "Oneven totaal",
      about: "Bij Even. Ben je dan af, dan eindigt de helft van de rondes bij de eerste worp.",
      values: { out: "Je bent af", skip: "Verloren worp" },
    },
    unluckySeven: {
      label: "Als je 7 gooit",
      about: "Bij Unlucky Number 7. Verlies je alleen de worp, dan is het makkelijker dan het basisspel.",
      values: { out: "Je bent af", skip: "Verloren worp" },
    },
    sevenToGo: {
      label: "Kansen voor de 7",
      about: "Bij 7 TO GO. Met één kans zijn vijf op de zes spelers meteen af.",
      values: { retry: "Tot hij valt", out: "Maar één" },
    },
    partnerBoard: {
      label: "Bij je partner",
      about: "Bij 2 VS 2: wanneer je een worp op het bord van je partner mag spelen.",
      values: { whenStuck: "Als je vastzit", always: "Bij elke worp" },
    },
  },
  odds: {
    throws: (throws) => `Wie perfect speelt, sluit alles in gemiddeld ${estimate(throws)} worpen.`,
    points: (points, dicenChance) =>
      `Wie perfect speelt, krijgt gemiddeld ${estimate(points)} punten per ronde en heeft ${percent(dicenChance, 1)} kans op een DICEN.`,
  },
};
