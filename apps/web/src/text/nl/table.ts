import type { Catalogue } from "../index.ts";
import { counted, list, number, Owned, object, ordinal, scored, subject } from "./grammar.ts";

const fewOrCounted = (names: readonly string[]) => (names.length > 2 ? `${names.length} spelers` : list(names));

export const play: Catalogue["play"] = {
  setUp: "Instellen",
  invitePeople: "Nodig mensen uit",
  moved: (host) => `De tafel is nu bereikbaar op ${host}. Deel de link opnieuw.`,
  best: (score) => `Record: ${scored(score)}`,
  invite: (code) => `${code}: nodig mensen uit`,
  scores: "Scores en log",
  scoreSheet: "Scoreblad",
  total: "Totaal",
  lowestWins: "Het laagste totaal wint.",
  log: "Logboek",
  emptyLog: "Er is nog niets gebeurd.",
  playedBy: { standIn: "(invaller)", clock: "(beurtklok)" },
  watchers: (count) => counted(count, "kijker", "kijkers"),
  menu: "Menu",
  help: "Regels en hulp",
  keys: "Toetsenbord",
  mainKey: ["Enter, spatie", "De grote knop"],
  readOut: "Lees de tafel voor",
  seatReading: (name, score, details) => `${[name, `totaal ${score}`, ...details].join(". ")}.`,

  atTable: (count) => `${count} aan tafel`,
  takeSeat: "Neem plaats",
  yourTeam: "Jouw team",
  roll: "Gooi de stenen",
  yourTurn: "Jouw beurt",
  whoseTurn: (who) => Owned(who, "beurt"),
  turnOf: (names) => `${fewOrCounted(names)} aan de beurt`,
  waitingFor: (names) => `Wachten op ${fewOrCounted(names)}`,
  hurry: "Versnel de bots",
  botThinks: (name) => `${name} denkt na…`,
  tapToHurry: "sneller? tik op de tafel",
  watching: "Je kijkt mee.",
  newcomer: "Je kijkt mee tot de host je een plaats geeft.",
  latecomer: "Er is een spel bezig, dus je kijkt mee.",
  seatPromised: (place) =>
    `Je doet mee met het volgende spel, als er een plaats vrij is.${place > 1 ? ` Je bent ${ordinal(place)} in de wachtrij.` : ""}`,
  sittingOut: "Je hebt plaatsgemaakt voor iemand die wachtte, en staat nu in de wachtrij.",
  sitNext: "Speel straks mee",
  joinIn: "Doe mee",
  paused: "Het spel is gepauzeerd.",
  boardsHidden: "De borden zijn verborgen zolang de klok stilstaat.",
  passTo: (name) => `Geef het toestel aan ${name}`,
  timeStarts: "Je tijd loopt vanaf je eerste worp.",
  ready: "Klaar",
  begun: "Het spel is begonnen.",
  pause: "Pauzeer",
  resume: "Hervat",
  nudge: "Seintje",
  nudged: (from) => `Seintje van ${from}: jij bent aan de beurt.`,
  nudgedOther: (from, to) => `${from} gaf ${to} een seintje.`,
  isAway: (name) => `${name} is offline`,
  standIn: "Zet een bot in",
  botPlaysFor: (who) => `Een bot speelt voor ${object(who)}.`,
  takeBack: "Speel weer zelf",
  nowHost: "Jij bent nu de host.",
  seatMoved: "Je hebt geen plaats meer, dus je kijkt mee.",
  seated: (who) => `${who.mine ? "Je hebt" : `${who.name} heeft`} nu een plaats.`,
};

export const chat: Catalogue["chat"] = {
  title: "Chat",
  unread: (count) => `Chat, ${count} ongelezen`,
  messages: "Berichten",
  message: "Bericht",
  send: "Stuur",
  sending: "Versturen…",
  line: (name, text) => `${name}: ${text}`,
  empty: "Nog geen berichten.",
  closed: { players: "Alleen spelers kunnen hier schrijven.", off: "De host heeft de chat uitgezet." },
  team: "Team",
  toTeam: (name) => `${name} (aan het team)`,
  teamMessage: "Bericht aan je team",
  joinToWrite: "Doe mee met een naam om te schrijven",
  muted: "De chat is gedempt op dit toestel.",
  show: "Toon chat en reacties",
};

export const stakes: Catalogue["stakes"] = {
  leader: (who, by) => `${subject(who)} staat ${by ? `${scored(by)} ` : ""}voor.`,
  nobodyLeads: "Gelijk aan kop.",
  leads: (by) => ["", scored(by), " voorsprong"],
  behind: (by, leader) => ["", scored(by), ` achter op ${object(leader)}`],
  level: (other) => ["", "Gelijk", ` met ${object(other)}`],
};

export const votes: Catalogue["votes"] = {
  whatToDo: ({ name }) => `Wat moet ${name} doen?`,
  waits: "Als iemand mag kiezen, stem je hier.",
  say: (choice) => `Kijkers kiezen: ${choice}`,
  count: (votes) => counted(votes, "stem", "stemmen"),
  split: "Kijkers zijn verdeeld",
  tally: (most, rest) => `${number(most)} tegen ${number(rest)}`,
  whoWins: "Wie gaat winnen?",
  whoWinsNext: "Wie wint het volgende spel?",
  backers: (count) => counted(count, "fan", "fans"),
  called: (right, all) => `Winnaar voorspeld door ${number(right)} van ${counted(all, "kijker", "kijkers")}.`,
  youCalledIt: "Goed voorspeld!",
};

export const chances: Catalogue["chances"] = {
  title: "winkans",
};
