import type { Catalogue } from "../index.ts";
import {
  accusative,
  amount,
  chance,
  cost,
  counted,
  does,
  estimate,
  has,
  list,
  nominative,
  number,
  UNITS,
} from "./grammar.ts";

type Figures = Parameters<Catalogue["review"]["verdicts"]["dice"]>[0];

const withDice = (count: number) => (count === 1 ? "mit einem Würfel" : `mit ${count} Würfeln`);

const favoured = ({ winner, loser, dice, unit }: Figures) =>
  `${has(dice < 0 ? loser : winner)} um ${amount(Math.abs(dice), unit)} besser gewürfelt als ${nominative(dice < 0 ? winner : loser)}`;

const both = (figures: Figures) => `${favoured(figures)} und um ${estimate(figures.choices)} besser gespielt`;

const chose = ({ winner, loser, choices, unit }: Figures) =>
  `${has(winner)} um ${amount(choices, unit)} besser gespielt als ${nominative(loser)}`;

const alone = ({ loser, dice, choices, unit }: Figures) =>
  `${has(loser)} um ${amount(Math.abs(dice), unit)} ${dice < 0 ? "schlechter" : "besser"} gewürfelt als üblich und ${choices > 0 ? amount(choices, unit) : "nichts"} durch Fehler verschenkt`;

export const review: Catalogue["review"] = {
  title: "Spielanalyse",
  openTitle: "Spieldatei öffnen",
  openHow: "Wähle eine Spieldatei, die aus einer Analyse heruntergeladen wurde.",
  choose: "Datei wählen",
  faults: {
    damaged: "Diese Spieldatei ist beschädigt.",
    wrongKind: "Das ist keine Spieldatei. Wähle eine, die von „Spiel herunterladen“ stammt.",
    cutOff: "Diese Spieldatei ist abgeschnitten oder beschädigt. Lade sie neu herunter.",
  },
  download: "Spiel herunterladen",
  unfinished: "Dieses Spiel wurde nicht zu Ende gespielt.",
  altered: "Diese Spieldatei wurde verändert, das Ergebnis zählt nicht.",
  seedFits: "Jeder Wurf folgt aus dem Startwert des Spiels: Keiner wurde verändert.",
  seedBroken: "Die Würfe folgen nicht aus dem Startwert.",

  position: "Spielstand",
  moveOf: (shown, count) => `Zug ${number(shown)} von ${number(count)}`,
  madeBy: { clock: "Von der Zuguhr gespielt", standIn: "Von der Vertretung gespielt" },
  first: "Zum Anfang",
  previous: "Voriger Zug",
  play: "Abspielen",
  pause: "Pause",
  next: "Nächster Zug",
  last: "Zum Ende",

  backToTable: "Zurück zum Tisch",
  luck: "War es Glück?",
  solving: "Die besten Züge werden berechnet\u00a0…",
  failed: "Die Analyse hat gerade nicht geklappt.",
  verdicts: {
    rolledAway: ({ loser }) => `Nein: ${has(loser)} einen sicheren Sieg verwürfelt.`,
    finish: ({ loser, best, played }) =>
      `Nicht nur: Eine Entscheidung im Endspiel senkte ${loser.mine ? "deine Siegchance" : `für ${loser.name} die Siegchance`} von ${chance(best)} auf ${chance(played)}.`,
    automatic: ({ loser, automatic, unit }) =>
      `Nein: Die Züge von Zuguhr oder Vertretung wogen am schwersten und kosteten ${accusative(loser)} ${amount(automatic, unit)}.`,
    automaticFinish: ({ loser }) =>
      `Nicht nur: Zuguhr oder Vertretung haben das Endspiel für ${accusative(loser)} verpatzt.`,
    dice: (figures) => `Ja: ${favoured(figures)}.`,
    mostlyDice: (figures) => `Eher ja: ${both(figures)}.`,
    both: (figures) => `Teils, teils: ${both(figures)}.`,
    mostlyChoices: (figures) => `Eher nicht: ${both(figures)}.`,
    choices: (figures) => `Nein: ${chose(figures)}, bei gleichem Würfelglück.`,
    choicesDespiteDice: (figures) =>
      `Nein: ${chose(figures)}, obwohl die Würfel um ${estimate(-figures.dice)} schlechter fielen.`,
    timing: ({ winner }) =>
      `Nur im richtigen Moment: Übers ganze Spiel sprachen weder Würfel noch Taktik für ${accusative(winner)}.`,
    shared: (figures) => `Es endete unentschieden. ${favoured(figures)}.`,
    timed: (figures) => `Auch das Tempo zählt, aber: ${favoured(figures)}.`,
    aloneDice: (figures) => `${figures.choices > 0 ? "Eher ja" : "Ja"}: ${alone(figures)}.`,
    aloneChoices: (figures) => `Eher die Taktik: ${alone(figures)}.`,
    aloneTimed: (figures) => `Auch das Tempo zählt, aber: ${alone(figures)}.`,
    unfinished: (figures) => `Bisher gilt: ${alone(figures)}.`,
  },
  whose: "Analyse für",
  accuracy: "Präzision",
  bestOf: (best, choices) => `${number(best)} von ${number(choices)} ideal`,
  dice: "Würfel",
  choices: "Taktik",
  slips: () => "Patzer im Endspiel",
  finish: (count, most, who) =>
    count === 1
      ? `${has(who)} im Endspiel mit einem Zug ${chance(most)} Siegchance verschenkt.`
      : `${has(who)} im Endspiel ${number(count)}-mal Siegchancen verschenkt, im schlimmsten Fall ${chance(most)}.`,
  units: UNITS,
  automatic: (moves, who) =>
    `Zuguhr oder Vertretung haben ${counted(moves, "Zug", "Züge")} für ${accusative(who)} gemacht. Solche Züge werden niemandem angelastet.`,
  race: "Das Rennen",
  raceMeaning: ({ kind, lowerIsBetter }) =>
    `${kind === "scores" ? "Der Punktestand" : "Das jeweils zu erwartende Ergebnis"}, Zug für Zug.${lowerIsBetter ? " Weniger ist besser und steht weiter oben." : ""}`,
  costliest: "Die teuersten Fehler",
  flawless: (who) => `${has(who)} jedes Mal den besten Zug gefunden.`,
  noChoices: (who) => `${does(who, "hattest", "hatte")} nichts zu entscheiden.`,
  showMove: (move) => `Zug ${number(move)} zeigen`,
  showMore: "Mehr zeigen",
  played: ({ name, mine }, move) => `${mine ? "Dein Zug" : `Zug von ${name}`}: ${move}`,
  cost: (lost) => `Kostete ${cost(lost)}`,
  reasons: {
    outTotals: (best, played, who) =>
      `Nach dem besseren Zug ${who.mine ? "fliegst" : "fliegt"} ${nominative(who)} bei ${counted(best, "Summe", "Summen")} raus statt bei ${played}.`,
    outChance: (best, played) =>
      `Nach dem besseren Zug liegt das Risiko, beim nächsten Wurf rauszufliegen, bei ${chance(best)} statt ${chance(played)}.`,
    wastedChance: (best, played) =>
      `Nach dem besseren Zug liegt das Risiko, dass ein Fehlwurf folgt, bei ${chance(best)} statt ${chance(played)}.`,
    fitChance: (best, played) => `Der bessere Wurf passt in ${chance(best)} der Fälle statt in ${chance(played)}.`,
    risk: (points, risk) =>
      `Weiterwürfeln setzte ${number(points)} Punkte aufs Spiel und geht in ${chance(risk)} der Fälle schief.`,
    stayedEarly: (points, count, toScore) =>
      `${number(points)} zu schreiben war zu früh: Ein Wurf ${withDice(count)} zählt in ${chance(toScore)} der Fälle.`,
    diceInHand: (best, played) => `Nach dem besseren Zug geht es ${withDice(best)} weiter statt mit ${played}.`,
    keptPoints: (best, played) => `Der bessere Zug behält ${number(best)} Punkte statt ${number(played)}.`,
    offerTaken: (points, count, risk) =>
      `Ein Erbe von ${number(points)} war das Risiko von ${chance(risk)} nicht wert, ${withDice(count)} leer auszugehen.`,
    offerDeclined: (points, count, risk) =>
      `Ein Erbe von ${number(points)} war das Risiko von ${chance(risk)} wert, ${withDice(count)} leer auszugehen.`,
    certainWin: "Schreiben war der sichere Sieg, Weiterwürfeln setzte ihn aufs Spiel.",
    winChance: (best, played) => `Der bessere Zug gewinnt in ${chance(best)} der Fälle statt in ${chance(played)}.`,
    slightlyMoreWins: "Der bessere Zug gewinnt etwas öfter.",
    average: (best, played, unit) =>
      `Mit dem besseren Zug kommt die Runde im Schnitt auf ${amount(best, unit)} statt ${estimate(played)}.`,
    aheadOnAverage: (by, unit) => `Im Schnitt liegt der bessere Zug um ${amount(by, unit)} vorn.`,
  },
  atStake: (points) => `${number(points)} Punkte vor diesem Wurf`,
  mistake: (played, better, lost) => `${played}. Besser: ${better}. Das kostete ${cost(lost)}.`,

  puzzles: {
    start: "Mach’s besser",
    count: (count) => `${count === 1 ? "Den teuersten" : `Die ${count} teuersten`} Fehler ausbügeln`,
    title: (place, count) => `Aufgabe ${place} von ${count}`,
    task: ({ name, mine }) => (mine ? "Finde deinen besten Zug." : `Finde den besten Zug für ${name}.`),
    right: "Das ist der beste Zug!",
    inGame: (played, lost) => `Im Spiel: ${played}. Das kostete ${cost(lost)}.`,
    wrong: {
      same: (lost) => `Wie im Spiel: Das kostet ${cost(lost)}.`,
      closer: (lost) => `Schon besser, kostet aber ${cost(lost)}.`,
      other: (lost) => `Das kostet ${cost(lost)}.`,
    },
    retry: "Noch einmal",
    previous: "Vorige Aufgabe",
    next: "Nächste Aufgabe",
    skip: "Überspringen",
    leave: "Zurück zur Analyse",
    done: "Fertig",
  },

  rolls: "Die Würfe",
  rollsMeaning: (dice, each) =>
    `${counted(dice, "Würfel wurde", "Würfel wurden")} geworfen. Faire Würfel zeigen jede Zahl im Schnitt ${estimate(each)}-mal (die Linie); kurze Spiele weichen stark davon ab.`,
};

export const diceCheck: Catalogue["diceCheck"] = {
  title: "Würfelprüfung",
  fair: (rolls) => `${counted(rolls, "Wurf", "Würfe")} nachgerechnet: Nach dem Start wurde nichts verändert.`,
  ownEntropy: {
    included: "Die Zufallszahl dieses Geräts ist eingeflossen, also konnte niemand die Würfe vorher aussuchen.",
    missing:
      "Die Zufallszahl dieses Geräts wurde nicht verwendet, vielleicht weil es beim Start offline war. Darum kann es nicht ausschließen, dass der Server sein Geheimnis gezielt gewählt hat.",
    notPlaying:
      "Dieses Gerät hat keine Zufallszahl beigesteuert. Was vorab zugesagt war, muss es der Spieldatei glauben.",
  },
  restored: (rolls) =>
    `${counted(rolls, "Wurf", "Würfe")} nachgerechnet: Alles folgt aus den Geheimnissen des Servers.`,
  laterSecret: (move) =>
    `Der Server wurde aus einer Sicherung wiederhergestellt und nutzte ab Zug ${number(move)} ein neues Geheimnis. Diese Prüfung schließt nicht aus, dass er es zu seinem Vorteil gewählt hat.`,
  unchecked: "Die Würfe lassen sich nicht prüfen.",
  noSecret: "Dazu fehlt das Geheimnis des Servers, das er erst am Spielende verrät.",
  untrusted: "Trau diesen Würfeln nicht.",
  wrongSecret: "Das Geheimnis des Servers ist nicht das, auf das er sich vor dem Spiel festgelegt hat.",
  changed: "Ein Wurf wurde verändert.",
  changedRoll: (move, found, expected) =>
    `Zug ${number(move)} zeigt ${list(found)}, müsste aber ${list(expected)} zeigen.`,
};
