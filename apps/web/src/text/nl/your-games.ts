import type { Catalogue } from "../index.ts";
import { counted, percent } from "./grammar.ts";

const games = (count: number) => counted(count, "spel", "spellen");

export const yourGames: Catalogue["yourGames"] = {
  empty: "Speel een spel uit, en je vindt hier je uitslagen, precisie, records en rivalen.",
  play: "Speel een spel",
  viewpoint: "Spellen van",
  played: "Gespeeld",
  won: "Winst",
  lost: "Verlies",
  drawn: "Gelijk",
  history: "Geschiedenis",
  accurate: (share) => `${percent(share)}\u00a0precisie`,
  coached: "met coach",
  realDice: "echte dobbelstenen",
  realBests: "Records met echte dobbelstenen",

  accuracyIs: "Hoe vaak je keuze de beste was. Spellen met de coach tellen niet mee.",
  noAccuracy: "Er telt nog geen spel mee.",
  reviewing: (count) => `${games(count)} analyseren…`,
  lately: (share, count) => `${percent(share)} in je laatste ${count === 1 ? "spel" : games(count)}`,
  chart: (count, first, last) => `In ${games(count)} ging je precisie van ${percent(first)} naar ${percent(last)}.`,
  byMonth: "Per maand",
  month: "Maand",

  people: "Tegen mensen",
  bots: "Tegen bots",
  rivals: "Rivalen",
  bestScores: "Beste scores",
  alone: "alleen",
  players: (count) => counted(count, "speler", "spelers"),

  move: "Neem alles mee",
  kept: "Met een bestand zet je dit alles, en de herhalingen, over naar een ander toestel.",
  export: "Exporteer",
  holds: "In het bestand staan je spellen, records en bewaarde regels.",
  leftOut: (count) =>
    `Niet alles past in één bestand, dus van ${games(count)} ontbreekt de herhaling, de oudste eerst.`,
  moveSeats: "Neem ook mijn plaatsen mee",
  seatsAt: {
    moves: (table) => `${table}: je plaats gaat mee.`,
    noSeat: (table) => `${table}: daar heb je geen plaats.`,
    gone: (table) => `${table}: die bestaat niet meer.`,
    unreached: (table) => `${table}: de server gaf geen antwoord, dus je plaats staat niet in het bestand.`,
  },
  warning: "Wie het bestand heeft, kan op deze plaatsen spelen, dus houd het voor jezelf.",
  save: "Bewaar het bestand",
  import: "Importeer",
  working: "Bezig…",
  nothingNew: "Alles uit dat bestand staat al op dit toestel.",
  added: "Toegevoegd aan dit toestel:",
  gains: {
    games,
    records: (count) => counted(count, "herhaling", "herhalingen"),
    sheets: (count) => counted(count, "scoreblad", "scorebladen"),
    challenges: (count) => counted(count, "uitdaging", "uitdagingen"),
    bests: (count) => counted(count, "record", "records"),
    ruleSets: (count) => counted(count, "set regels", "sets regels"),
    days: (count) => counted(count, "daguitslag", "daguitslagen"),
    tables: (count) => `${counted(count, "tafel", "tafels")}, met je plaatsen`,
  },
  twoSeats: (table) => `${table}: speel als`,
  unchanged: "Er is niets veranderd.",
  faults: {
    damaged: "Dat bestand is beschadigd.",
    tooLarge: "Dat bestand is te groot voor een export.",
    cutOff: "Dat bestand is onvolledig of beschadigd. Exporteer het opnieuw.",
    wrongKind: "Dat bestand is geen export van ‘Je spellen’.",
    noRoom: "De opslag van deze browser is vol of geblokkeerd.",
  },
};
