import { DICEN_PENALTY } from "@dice-night/engine/dicen";
import type { Catalogue } from "../index.ts";
import { inWords, list, number } from "./grammar.ts";

const after = (rounds: number) => (rounds === 1 ? "Nach einer Runde" : `Nach ${rounds} Runden`);

export const dicenGuide: Catalogue["dicenGuide"] = {
  tiles: (tiles) => `Zu Beginn jeder Runde sind diese Klappen offen: ${list(tiles)}.`,
  roll: "Wirf zwei Würfel und schließe offene Klappen, die zusammen die Augensumme ergeben. Ist keine Klappe über 6 mehr offen, darfst du auch nur einen Würfel werfen.",
  rollLucky:
    "Wirf zwei Würfel. Schließe die Klappe mit der Summe oder die Klappen mit den beiden Augenzahlen. Ist von diesen nur eine offen, schließt du nur sie.",
  twoBoards: "Du hast zwei Bretter und darfst in einem Zug Klappen von beiden nehmen.",
  partners: "Ein Team teilt sich die Wertung und muss beide Bretter abräumen.",
  partnerBoard: {
    whenStuck:
      "Ein Wurf wird ganz auf einem Brett gespielt: auf deinem oder, wenn er dort nicht passt, auf dem Partnerbrett.",
    always: "Ein Wurf wird ganz auf einem Brett gespielt: auf deinem oder dem Partnerbrett, wie du magst.",
  },
  turns: {
    roll: "Gespielt wird reihum, mit je einem Wurf.",
    whole: "Du behältst die Würfel, bis deine Runde vorbei ist. Dann gibst du sie weiter.",
    together: "Alle würfeln zugleich, im eigenen Tempo. Sind alle fertig, beginnt die nächste Runde.",
  },
  turnsInTeams: {
    whole: "Ein Team behält die Würfel, bis seine Runde vorbei ist. Die beiden wechseln sich ab.",
    together: "Beide Teams würfeln zugleich. Im Team wechselt ihr euch ab.",
  },
  unluckySeven: { out: "Mit der Summe 7 bist du raus.", skip: "Die Summe 7 ist ein Fehlwurf." },
  untilSeven: "In jeder Runde darfst du erst schließen, wenn du eine 7 gewürfelt hast.",
  stuckInRace: "Ein Wurf, der nichts schließt, ist ein Fehlwurf. Alle spielen, bis ihre Klappen zu sind.",
  stuck:
    "Wer schließen kann, muss es tun. Kannst du es nicht, bist du für die Runde raus, und die Summe deiner offenen Klappen wird dir angerechnet.",
  oddWasted: "Eine ungerade Summe ist nur ein Fehlwurf.",
  rescue:
    "Geht nichts mehr, rettet dich ein Pasch: Öffne die Klappe mit seiner Summe wieder und bleib drin, oder hör auf.",
  doubleSix: {
    standard: "Bei 6+6 öffnest du Klappen, die zusammen 12 ergeben.",
    generous: "Bei 6+6 öffnest du Klappen, die zusammen höchstens 12 ergeben.",
  },
  dicen: `Schließt du deine letzte Klappe, ist das ein DICEN: Du bekommst 0 Punkte, die anderen +${DICEN_PENALTY}.`,
  dicenEndsRound: "Damit endet die Runde.",
  othersPlayOn: "Die Runde geht für sie weiter.",
  goals: {
    points: (rounds) => `${after(rounds)} gewinnt, wer die wenigsten Punkte hat.`,
    goGo: (rounds) => `${after(rounds)} gewinnt, wer die wenigsten Würfe gebraucht hat.`,
    timeAttack: (rounds) =>
      `${after(rounds)} gewinnt die kürzeste Zeit. Alle spielen zugleich, und deine Uhr läuft vom ersten Wurf bis zur letzten Klappe.`,
  },
  ties: "Bei Gleichstand wird der Sieg geteilt.",

  examples: {
    close: (sum, ways) => `${sum} gewürfelt? Schließe ${ways.join(" oder ")}.`,
    mix: (sum, first, second) => `${sum} gewürfelt? Du darfst mischen: hier die ${first}, dort die ${second}.`,
    partner: (sum) => `Die ${sum} passt bei dir nicht, also geht sie aufs Partnerbrett.`,
    start: (ways) =>
      ways.length > 0
        ? `Eine 7 startet deine Runde. Schließe ${ways.join(" oder ")}.`
        : "Eine 7 startet deine Runde, auch wenn sie nichts schließt.",
  },
  keys: {
    roll: ["R", "Zwei Würfel werfen"],
    rollOne: ["O", "Einen Würfel werfen"],
    pick: ["1 bis 9, 0", "Klappe wählen; 0 ist die 10, die zwei Tasten danach sind 11 und 12"],
    pickSecond: ["Umschalt + Ziffer", "Klappe auf dem zweiten Brett wählen"],
    close: ["C", "Gewählte Klappen schließen oder öffnen"],
    stop: ["S", "Aufhören, statt zu öffnen"],
  },
};

export const tenThousandGuide: Catalogue["tenThousandGuide"] = {
  rollOff: "Alle werfen einen Würfel. Die höchste Zahl beginnt.",
  turn: (hand) =>
    `Wirf ${inWords(hand)} Würfel. Behalte mindestens einen, der zählt, und würfle mit dem Rest weiter. Oder du „schreibst“: Du hörst auf und sicherst dir die Punkte des Zugs.`,
  bust: "Zählt in einem Wurf nichts, ist der Zug samt seinen Punkten verloren. Kombinationen gelten nur innerhalb eines Wurfs.",
  hotDice: {
    may: "Behältst du auch den letzten Würfel, bekommst du alle zurück, und deine Punkte bleiben stehen.",
    must: "Bliebe kein Würfel übrig, darfst du nicht schreiben, sondern musst weiterwürfeln. Behältst du den letzten, bekommst du alle zurück.",
  },
  opening: (least) => `Zum Einstieg musst du mindestens ${number(least)} auf einmal schreiben.`,
  minimum: (least) => `Schreiben darfst du immer erst ab ${number(least)}.`,
  inherit: {
    anyone:
      "Wenn du schreibst, darf die nächste Person deine übrigen Würfel und die Punkte deines Zugs erben, statt neu anzufangen. Deine Punkte behältst du trotzdem.",
    onBoard:
      "Wenn du schreibst, darf die nächste Person deine übrigen Würfel und die Punkte deines Zugs erben, falls sie schon eingestiegen ist. Deine Punkte behältst du trotzdem.",
  },
  end: (target) =>
    `Erreicht jemand ${number(target)}, haben alle anderen einen letzten Zug. Es gewinnt, wer die meisten Punkte hat; bei Gleichstand, wer sie zuerst hatte.`,
  fiveOnes: "Fünf Einsen in einem Wurf gewinnen sofort.",

  card: {
    caption: "Was die Würfel zählen",
    face: "Zahl",
    each: "1×",
    wins: "Sieg",
    flush: (points, runs) =>
      `Straße, ${runs.map(([from, to]) => `${from} bis ${to}`).join(" oder ")}: ${number(points)}`,
    threePairs: (points) => `Drei Paare: ${number(points)}`,
    twoTriples: (points) => `Zwei Drillinge: ${number(points)}`,
  },
  keys: {
    roll: ["R", "Würfeln oder behalten und würfeln"],
    pick: (hand) => [`1 bis ${hand}`, "Würfel wählen: erst die obere Reihe, von links"],
    stay: ["S", "Punkte schreiben"],
    inherit: ["I", "Angebotene Würfel erben"],
  },
};
