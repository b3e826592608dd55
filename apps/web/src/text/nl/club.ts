import type { Catalogue } from "../index.ts";
import { list } from "./grammar.ts";

const few = (names: readonly string[]) =>
  names.length > 3 ? `${names[0]} en ${names.length - 1} anderen` : list(names);

export const club: Catalogue["club"] = {
  thisTable: "Deze tafel",
  thisTableDetail: "Bewaren, toestel uitlenen, vergeten",
  keepWhy: "Volgende week weer? Een bewaarde tafel verloopt nooit, en heeft een seizoen.",
  keep: "Bewaar deze tafel",
  nameFor: (weekday) => `Dobbelen op ${weekday}`,
  keepAs: (name) => `als “${name}”`,
  kept: (name) => `“${name}” staat nu bij elk lid op de startpagina.`,
  rename: "Hernoem de tafel",

  tonight: "Vanavond",
  season: (number) => `Seizoen ${number}`,
  games: "Spellen",
  seasonAndGames: "Seizoen en spellen",
  play: (here, seated) => (seated > 1 ? `Speel · ${here} van ${seated} aanwezig` : "Speel"),
  call: "Roep iedereen",
  called: "Iedereen met meldingen aan is geroepen.",
  freeSeats: (count) => (count === 1 ? "Maak de plaats vrij" : "Maak de plaatsen vrij"),
  areAway: (names) => `Afwezig: ${few(names)}`,

  show: "Toon",
  noGames: "Er is nog geen spel uitgespeeld.",
  overall: "Alle spellen",
  openingBalance: "Met eerdere spellen, waarvan alleen de totalen bekend zijn.",
  headToHead: "Onderling",
  leadOverTime: "De voorsprong, spel na spel",
  winsOverTime: "Winst, spel na spel",
  luckiest: "Geluk",
  luckiestHow: "Geluk: de spellen waarin iemand het best gooide.",
  reckoning: "Uitrekenen wie het best gooide…",
  records: {
    bestScore: "Beste score",
    biggestTurn: "Hoogste beurt",
    boxesShut: "Vaakst de box gesloten",
    streak: "Langste winstreeks",
    upsets: "Vaakst gewonnen met de meeste pech",
  },
  newSeason: "Nieuw seizoen",
  endSeason: (number) => `Sluit seizoen ${number} af`,
  crowns: (names) => `en kroon ${few(names)}`,
  crowned: (names, season) => `${few(names)} ${names.length > 1 ? "wonnen" : "won"} seizoen ${season}!`,
  outcome: (winners, others) =>
    others.length > 0 ? `${few(winners)} ${winners.length > 1 ? "wonnen" : "won"} van ${few(others)}` : few(winners),
  earlier: "Eerdere spellen",
};

export const slow: Catalogue["slow"] = {
  summary: "Een spel van dagen, zonder klok. Speel je beurt wanneer het je past.",
  comeBack: "je kunt deze pagina sluiten",
  stalled: (name) => `${name} deed al drie dagen geen zet`,
  since: "Sinds je laatste bezoek",
  lastGame: "Het vorige spel is afgelopen",
  everyMove: "Alle zetten",
  latestFirst: "De laatste eerst",
  toTheGame: "Naar het spel",
};

export const notices: Catalogue["notices"] = {
  title: "Meldingen",
  detail: "Je beurt, het einde van een spel, een oproep",
  tellMe: "Meld het mij",
  on: "Dit toestel krijgt meldingen van deze tafel.",
  off: "Geen meldingen meer van deze tafel.",
  failed: "De meldingen konden niet worden gewijzigd. Probeer het zo opnieuw.",
  denied: "Deze browser blokkeert meldingen van deze site. Sta ze toe in de instellingen.",
  needsHttps: "Een browser neemt alleen meldingen aan van een adres dat met https begint.",
  unsupported: "Deze browser kan geen meldingen ontvangen.",
  without: "De startpagina toont nog steeds waar je aan de beurt bent.",
  needsInstall: "Een iPhone of iPad neemt alleen meldingen aan van een app op het beginscherm.",
  installSteps: [
    "Tik in Safari op Deel, en dan op “Zet op beginscherm”.",
    "Open Dice Night daar, en ga naar deze tafel.",
    "Tik opnieuw op “Meld het mij”.",
  ],
};
