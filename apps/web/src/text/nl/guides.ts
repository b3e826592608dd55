import { DICEN_PENALTY } from "@dice-night/engine/dicen";
import type { Catalogue } from "../index.ts";
import { counted, inWords, list, number } from "./grammar.ts";

const after = (rounds: number) => `Na ${counted(rounds, "ronde", "rondes")}`;

export const dicenGuide: Catalogue["dicenGuide"] = {
  tiles: (tiles) => `Elke ronde begint met deze klepjes open: ${list(tiles)}.`,
  roll: "Gooi twee dobbelstenen en sluit open klepjes die samen het totaal vormen. Is boven de 6 alles dicht, dan mag je met één steen gooien.",
  rollLucky:
    "Gooi twee dobbelstenen. Sluit het klepje van het totaal, of de klepjes van de twee stenen; staat er van die twee maar één open, dan sluit je dat ene.",
  twoBoards: "Je hebt twee borden en mag in één zet klepjes van beide sluiten.",
  partners: "Partners delen hun score en moeten beide borden dicht krijgen.",
  partnerBoard: {
    whenStuck: "Een worp speel je helemaal op één bord: het jouwe, of dat van je partner als hij bij jou niet past.",
    always: "Een worp speel je helemaal op één bord: het jouwe of dat van je partner, zoals je wilt.",
  },
  turns: {
    roll: "Je speelt om de beurt, elk één worp.",
    whole: "Je blijft gooien tot je ronde voorbij is. Dan is de volgende aan de beurt.",
    together: "Iedereen gooit tegelijk, in eigen tempo. De volgende ronde begint als iedereen klaar is.",
  },
  turnsInTeams: {
    whole: "Een team blijft gooien tot zijn ronde voorbij is. Partners wisselen elkaar af.",
    together: "Beide teams gooien tegelijk. Partners wisselen elkaar af.",
  },
  unluckySeven: { out: "Gooi je 7, dan ben je af.", skip: "Een totaal van 7 is een verloren worp." },
  untilSeven: "Elke ronde mag je pas iets sluiten als je 7 hebt gegooid.",
  stuckInRace: "Kun je niets sluiten, dan is de worp verloren. Iedereen speelt door tot alle klepjes dicht zijn.",
  stuck:
    "Als je kunt sluiten, moet het. Kan het niet, dan ben je die ronde af en krijg je de som van je open klepjes als strafpunten.",
  oddWasted: "Een oneven totaal kost je alleen de worp.",
  rescue: "Een dubbel redt je als je vastzit: heropen het klepje van het totaal en speel door, of stop.",
  doubleSix: {
    standard: "Bij 6+6 heropen je klepjes die samen 12 zijn.",
    generous: "Bij 6+6 heropen je klepjes die samen 12 of minder zijn.",
  },
  dicen: `Sluit je je laatste klepje, dan heb je DICEN: jij krijgt 0 en de anderen +${DICEN_PENALTY}.`,
  dicenEndsRound: "Daarmee stopt de ronde.",
  othersPlayOn: "Zij spelen door.",
  goals: {
    points: (rounds) => `${after(rounds)} wint het laagste totaal.`,
    goGo: (rounds) => `${after(rounds)} wint wie de minste worpen nodig had.`,
    timeAttack: (rounds) =>
      `${after(rounds)} wint de snelste tijd. Iedereen speelt tegelijk, en je klok loopt van je eerste worp tot je laatste klepje.`,
  },
  ties: "Bij een gelijke stand deel je de winst.",

  examples: {
    close: (sum, ways) => `${sum} gegooid? Sluit ${ways.join(", of ")}.`,
    mix: (sum, first, second) => `${sum} gegooid? Combineren mag: de ${first} hier en de ${second} daar.`,
    partner: (sum) => `${sum} past niet op jouw bord en gaat dus naar je partner.`,
    start: (ways) =>
      ways.length > 0
        ? `Met 7 start je ronde. Sluit ${ways.join(", of ")}.`
        : "Met 7 start je ronde, ook al kun je niets sluiten.",
  },
  keys: {
    roll: ["R", "Twee stenen gooien"],
    rollOne: ["O", "Eén steen gooien"],
    pick: ["1–9, 0", "Een klepje kiezen; 0 is de 10, en de twee toetsen ernaast zijn 11 en 12"],
    pickSecond: ["Shift + cijfer", "Een klepje op het tweede bord kiezen"],
    close: ["C", "De gekozen klepjes sluiten of heropenen"],
    stop: ["S", "Stoppen en niets heropenen"],
  },
};

export const tenThousandGuide: Catalogue["tenThousandGuide"] = {
  rollOff: "Iedereen gooit één dobbelsteen. De hoogste begint.",
  turn: (hand) =>
    `Gooi ${inWords(hand)} stenen. Houd minstens één steen die scoort en gooi de rest opnieuw, of stop en schrijf de punten van je beurt bij.`,
  bust: "Scoort er niets in een worp, dan ben je de beurt en de punten ervan kwijt. Combinaties tellen alleen binnen één worp.",
  hotDice: {
    may: "Houd je ook de laatste steen, dan krijg je ze allemaal terug en blijven je punten staan.",
    must: "Blijft er geen steen over, dan mag je niet stoppen en moet je verder gooien. Houd de laatste en je krijgt ze allemaal terug.",
  },
  opening: (least) => `Je moet eerst openen: de eerste keer mag je pas stoppen vanaf ${number(least)} punten.`,
  minimum: (least) => `In elke beurt mag je pas stoppen vanaf ${number(least)} punten.`,
  inherit: {
    anyone:
      "Als je stopt, mag de volgende speler je overgebleven stenen en de punten van je beurt overnemen, in plaats van opnieuw te beginnen. Jij houdt je punten hoe dan ook.",
    onBoard:
      "Heeft de volgende speler al geopend, dan mag die na jouw stop je overgebleven stenen en de punten van je beurt overnemen. Jij houdt je punten hoe dan ook.",
  },
  end: (target) =>
    `Haalt iemand ${number(target)}, dan krijgen alle anderen nog één beurt. Het hoogste totaal wint; bij een gelijke stand wint wie er het eerst was.`,
  fiveOnes: "Met vijf enen in één worp win je meteen.",

  card: {
    caption: "Wat de stenen waard zijn",
    face: "Ogen",
    each: "Los",
    wins: "wint",
    flush: (points, runs) => `Een straat, ${runs.map(([from, to]) => `${from}–${to}`).join(" of ")}: ${number(points)}`,
    threePairs: (points) => `Drie paren: ${number(points)}`,
    twoTriples: (points) => `Twee trio’s: ${number(points)}`,
  },
  keys: {
    roll: ["R", "Gooien, of houden en gooien"],
    pick: (hand) => [`1–${hand}`, "Een steen kiezen: eerst de bovenste rij, vanaf links"],
    stay: ["S", "Stoppen"],
    inherit: ["I", "De aangeboden stenen overnemen"],
  },
};
