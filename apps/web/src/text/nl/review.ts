import type { Catalogue } from "../index.ts";
import {
  amount,
  chance,
  cost,
  counted,
  estimate,
  list,
  number,
  Owned,
  object,
  owned,
  plural,
  subject,
  UNITS,
} from "./grammar.ts";

type Figures = Parameters<Catalogue["review"]["verdicts"]["dice"]>[0];

const dice = (count: number) => counted(count, "steen", "stenen");

const favoured = ({ winner, loser, dice, unit }: Figures) =>
  `de stenen gaven ${object(dice < 0 ? loser : winner)} ${amount(Math.abs(dice), unit)} voordeel op ${object(dice < 0 ? winner : loser)}`;

const both = (figures: Figures) => `${favoured(figures)}, en de keuzes ${estimate(figures.choices)}`;

const choseBetter = ({ winner, loser, choices, unit }: Figures) =>
  `betere keuzes gaven ${object(winner)} ${amount(choices, unit)} voordeel op ${object(loser)}`;

function alone({ loser, dice, choices, unit }: Figures): string {
  const luck =
    dice < 0
      ? `kostten ${object(loser)} ${amount(-dice, unit)}`
      : `gaven ${object(loser)} ${amount(dice, unit)} voordeel`;
  return `de stenen ${luck}, en de keuzes kostten ${choices > 0 ? amount(choices, unit) : "niets"}`;
}

export const review: Catalogue["review"] = {
  title: "Herhaling en analyse",
  openTitle: "Open een bewaard spel",
  openHow: "Kies een spelbestand dat je bij een analyse hebt gedownload.",
  choose: "Kies een bestand",
  faults: {
    damaged: "Dit bewaarde spel is beschadigd.",
    wrongKind: "Dit bestand is geen bewaard spel. Zo’n bestand krijg je met ‘Download het spel’.",
    cutOff: "Dit bewaarde spel is onvolledig of beschadigd. Download het opnieuw.",
  },
  download: "Download het spel",
  unfinished: "Dit spel is niet uitgespeeld.",
  altered: "Dit spelbestand is gewijzigd, dus de uitslag telt niet.",
  seedFits: "Elke worp volgt uit het startgetal van dit spel: er is niets gewijzigd.",
  seedBroken: "De worpen volgen niet uit het startgetal.",

  position: "Spelsituatie",
  moveOf: (shown, count) => `Zet ${number(shown)} van ${number(count)}`,
  madeBy: { clock: "Gespeeld door de beurtklok", standIn: "Gespeeld door een invaller" },
  first: "Naar het begin",
  previous: "Vorige zet",
  play: "Afspelen",
  pause: "Pauze",
  next: "Volgende zet",
  last: "Naar het einde",

  backToTable: "Terug naar de tafel",
  luck: "Was het geluk?",
  solving: "De beste zetten berekenen…",
  failed: "De analyse lukt nu even niet.",
  verdicts: {
    rolledAway: ({ loser }) => `Nee: ${loser.mine ? "je" : loser.name} was zeker van de winst en gooide die weg.`,
    finish: ({ loser, best, played }) =>
      `Niet alleen: door één keuze in de slotfase zakte ${owned(loser, "de", "winkans")} van ${chance(best)} naar ${chance(played)}.`,
    automatic: ({ loser, automatic, unit }) =>
      `Nee: zetten van de beurtklok of een invaller wogen het zwaarst en kostten ${object(loser)} ${amount(automatic, unit)}.`,
    automaticFinish: ({ loser }) =>
      `Niet alleen: de beurtklok of een invaller verknoeide de slotfase voor ${object(loser)}.`,
    dice: (figures) => `Ja: ${favoured(figures)}.`,
    mostlyDice: (figures) => `Grotendeels: ${both(figures)}.`,
    both: (figures) => `Deels: ${both(figures)}.`,
    mostlyChoices: (figures) => `Niet echt: ${both(figures)}.`,
    choices: (figures) => `Nee: ${choseBetter(figures)}, bij evenveel geluk.`,
    choicesDespiteDice: (figures) =>
      `Nee: ${choseBetter(figures)}, al gaven de stenen ${object(figures.loser)} een voordeel van ${estimate(-figures.dice)}.`,
    timing: ({ winner }) =>
      `Alleen in de timing: over het hele spel gaven de stenen noch de keuzes ${object(winner)} voordeel.`,
    shared: (figures) => `Het werd een gelijkspel, en ${favoured(figures)}.`,
    timed: (figures) => `Snelheid telt ook, maar ${favoured(figures)}.`,
    aloneDice: (figures) => `${figures.choices > 0 ? "Grotendeels" : "Ja"}: ${alone(figures)}.`,
    aloneChoices: (figures) => `Niet echt: ${alone(figures)}.`,
    aloneTimed: (figures) => `Snelheid telt ook, maar ${alone(figures)}.`,
    unfinished: (figures) => `Tot nu toe: ${alone(figures)}.`,
  },
  whose: "Spel van",
  accuracy: "Precisie",
  bestOf: (best, choices) => `${number(best)} van ${number(choices)} juist`,
  dice: "Stenen",
  choices: "Keuzes",
  slips: (count) => `${plural(count, "misser", "missers")} aan het slot`,
  finish: (count, most, who) =>
    count === 1
      ? `In de slotfase kostte één keuze ${object(who)} ${chance(most)} winkans.`
      : `In de slotfase kostten ${number(count)} keuzes ${object(who)} winkans, de duurste ${chance(most)}.`,
  units: UNITS,
  automatic: (moves, who) =>
    `De beurtklok of een invaller deed ${counted(moves, "zet", "zetten")} voor ${object(who)}. Zulke zetten worden niemand aangerekend.`,
  race: "De race",
  raceMeaning: ({ kind, lowerIsBetter }) =>
    `${kind === "scores" ? "De totalen" : "Het verwachte eindtotaal van elke speler"}, zet voor zet.${lowerIsBetter ? " Minder is beter en staat hoger." : ""}`,
  costliest: "De duurste keuzes",
  flawless: (who) => `${subject(who)} vond elke keer de beste zet.`,
  noChoices: (who) => `${subject(who)} maakte geen keuzes.`,
  showMove: (move) => `Bekijk zet ${number(move)}`,
  showMore: "Toon meer",
  played: (who, move) => `${Owned(who, "zet")}: ${move}`,
  cost: (lost) => `Kostte ${cost(lost)}`,
  reasons: {
    outTotals: (best, played, who) =>
      `Na de betere zet ${who.mine ? "ben je" : `is ${who.name}`} af bij ${counted(best, "totaal", "totalen")} in plaats van ${played}.`,
    outChance: (best, played) =>
      `Na de betere zet is er ${chance(best)} kans op ‘af’ bij de volgende worp, in plaats van ${chance(played)}.`,
    wastedChance: (best, played) =>
      `Na de betere zet is de kans op een verloren worp ${chance(best)} in plaats van ${chance(played)}.`,
    fitChance: (best, played) =>
      `Met de betere worp is de kans om iets te sluiten ${chance(best)} in plaats van ${chance(played)}.`,
    risk: (points, risk) =>
      `Verder gooien zette ${number(points)} punten op het spel, met ${chance(risk)} kans op niets.`,
    stayedEarly: (points, count, toScore) =>
      `Stoppen op ${number(points)} was te vroeg: met ${dice(count)} is de kans op punten ${chance(toScore)}.`,
    diceInHand: (best, played) => `Na de betere zet gooi je met ${dice(best)} in plaats van ${played}.`,
    keptPoints: (best, played) => `De betere zet houdt ${number(best)} punten vast in plaats van ${number(played)}.`,
    offerTaken: (points, count, risk) =>
      `De aangeboden ${number(points)} punten waren het risico niet waard: ${chance(risk)} kans op niets met ${dice(count)}.`,
    offerDeclined: (points, count, risk) =>
      `De aangeboden ${number(points)} punten waren het risico waard: ${chance(risk)} kans op niets met ${dice(count)}.`,
    certainWin: "Met stoppen was de winst zeker; verder gooien zette die op het spel.",
    winChance: (best, played) => `Met de betere zet is de winkans ${chance(best)} in plaats van ${chance(played)}.`,
    slightlyMoreWins: "De betere zet wint net iets vaker.",
    average: (best, played, unit) =>
      `Met de betere zet eindigt de ronde gemiddeld op ${amount(best, unit)} in plaats van ${estimate(played)}.`,
    aheadOnAverage: (by, unit) => `De betere zet scheelt gemiddeld ${amount(by, unit)}.`,
  },
  atStake: (points) => `${number(points)} punten vóór deze worp`,
  mistake: (played, better, lost) => `${played}. Beter: ${better}. Dat kostte ${cost(lost)}.`,

  puzzles: {
    start: "Herkansing",
    count: (count) => `Speel de ${count === 1 ? "duurste keuze" : `${count} duurste keuzes`} opnieuw`,
    title: (place, count) => `Herkansing ${place} van ${count}`,
    task: (who) => (who.mine ? "Vind je beste zet." : `Vind de beste zet voor ${who.name}.`),
    right: "Dat is de beste zet!",
    inGame: (played, lost) => `In het spel: ${played}. Dat kostte ${cost(lost)}.`,
    wrong: {
      same: (lost) => `Net als in het spel kost dat ${cost(lost)}.`,
      closer: (lost) => `Al beter, maar dat kost ${cost(lost)}.`,
      other: (lost) => `Dat kost ${cost(lost)}.`,
    },
    retry: "Nog eens",
    previous: "Vorige puzzel",
    next: "Volgende puzzel",
    skip: "Sla deze puzzel over",
    leave: "Terug naar de analyse",
    done: "Klaar",
  },

  rolls: "De worpen",
  rollsMeaning: (count, each) =>
    `Er ${plural(count, "is", "zijn")} ${dice(count)} gegooid. Eerlijke stenen tonen elke kant gemiddeld ${estimate(each)} keer (de lijn); een kort spel kan daar ver van afwijken.`,
};

export const diceCheck: Catalogue["diceCheck"] = {
  title: "Dobbelcontrole",
  fair: (rolls) => `${counted(rolls, "worp", "worpen")} nagerekend: na de start is er niets gewijzigd.`,
  ownEntropy: {
    included: "Het toevalsgetal van dit toestel is erin verwerkt, dus niemand kon de worpen vooraf kiezen.",
    missing:
      "Het toevalsgetal van dit toestel is niet gebruikt, misschien omdat het bij de start offline was. Het kan dus niet uitsluiten dat de server een geheim koos dat hem goed uitkwam.",
    notPlaying:
      "Dit toestel leverde zelf geen toevalsgetal, dus voor wat er beloofd is, vertrouwt het op het spelbestand.",
  },
  restored: (rolls) => `${counted(rolls, "worp", "worpen")} nagerekend: alles volgt uit de geheimen van de server.`,
  laterSecret: (move) =>
    `De server is teruggezet vanaf een back-up en gebruikte vanaf zet ${number(move)} een nieuw geheim. Deze controle sluit niet uit dat hij dat naar eigen voordeel koos.`,
  unchecked: "De worpen zijn niet te controleren.",
  noSecret: "Daarvoor is het geheim van de server nodig, dat hij na afloop van een spel onthult.",
  untrusted: "Vertrouw deze worpen niet.",
  wrongSecret: "Het geheim van de server is niet het geheim dat hij vóór het spel vastlegde.",
  changed: "Er is een worp gewijzigd.",
  changedRoll: (move, found, expected) =>
    `Zet ${number(move)} toont ${list(found)}, maar dat had ${list(expected)} moeten zijn.`,
};
