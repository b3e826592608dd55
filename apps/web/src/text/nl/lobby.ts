import type { Catalogue } from "../index.ts";
import { counted, inWords, list, ordinal } from "./grammar.ts";

export const invite: Catalogue["invite"] = {
  title: "Nodig mensen uit",
  code: "Tafelcode",
  qr: "QR-code van de link naar de tafel",
  showQr: "QR",
  isHidden: "De code is verborgen, voor als dit scherm wordt gestreamd.",
  reveal: "Toon de code hier",
  tv: "Toon op tv",
  renew: "Maak een nieuwe link",
  renewSure: "Maak de oude link ongeldig",
  reach: {
    thisMachine: "De link werkt alleen op deze computer.",
    thisNetwork: "De link werkt alleen op deze wifi.",
    goOnline: "Start Dice Night voor vrienden elders met",
    awaitsTunnel: "De tunnel voor vrienden elders is niet open. De terminal van de server zegt waarom.",
  },
  moved: (host) => `De tafel is nu bereikbaar op ${host}. Deel de link opnieuw.`,
  renewed: "De link is nieuw. Oude links gelden alleen nog als code.",
  transferTitle: "Naar een ander toestel",
  transferQr: "QR-code die je plaats overzet",
  transferHow: (minutes) =>
    `Scan dit of open de link op het andere toestel. Hij werkt één keer en is ${counted(minutes, "minuut", "minuten")} geldig. Wie hem opent, krijgt jouw plaats, dus houd hem voor jezelf.`,
};

export const lobby: Catalogue["lobby"] = {
  title: "Lobby",
  players: "Spelers",
  host: "host",
  empty: "Vrij",
  sit: "Ga zitten",
  addTitle: "Speler toevoegen",
  addBot: "Een bot",
  addPlayer: "Iemand op dit toestel",
  add: "Voeg toe",
  shuffle: "Plaatsen loten",
  shuffleTeams: "Teams loten",
  toolsFor: (name) => `Opties voor ${name}`,
  noTools: "Alleen deze speler en de host kunnen deze plaats wijzigen.",
  name: "Naam",
  seat: "Plaats",
  seatChoice: (seat, team, holder) => [seat + 1, team, holder && `ruil met ${holder}`].filter(Boolean).join(" · "),
  assist: "Hulp bij het rekenen",
  assistDetail: "Stippen op de klepjes, en een knop voor elke som die past",
  admit: "Geef een plaats",
  atTable: (count) => `${count} aan tafel`,
  stand: "Sta op",
  remove: "Verwijder",
  unseat: "Maak plaats vrij",
  claim: "Dit is mijn plaats",
  ban: "Weren",
  banSure: (name) => `${name} weren`,
  banHits: (others) => (others.length > 0 ? `en ook ${list(others)}, op hetzelfde toestel` : "tot je dat opheft"),
  banned: "Geweerd",
  unban: "Weer toelaten",
  someone: "Iemand",
  giveSeat: (name) => `Geef deze plaats aan ${name}`,
  audience: "Kijkers",
  showAll: (count) => `Toon alle ${count}`,
  nextToSit: "Wachten op een plaats",
  queuePlace: (place) => `Je bent ${ordinal(place)} in de wachtrij.`,
  swapIn: "Wissel met een kijker",
  choose: "Kies…",
  wantsSeat: "wil meedoen",

  game: "Spel",
  aboutRules: "Over dit spel",
  changeGame: "Ander spel",
  settings: "Tafelinstellingen",
  readRules: "Regels van deze tafel",
  length: (minutes, players) =>
    `Ongeveer ${counted(minutes, "minuut", "minuten")} met ${counted(players, "speler", "spelers")}.`,
  solving: "Kansen berekenen…",

  start: (players) => (players === 1 ? "Start" : `Start met ${inWords(players)}`),
  rematch: "Revanche",
  startWithBots: (count) => (count === 1 ? "Start met een bot erbij" : `Start met ${count} bots erbij`),
  openYourOwn: "Of open zelf een tafel op de startpagina.",
  imReady: "Ik ben klaar",
  notReady: "Toch niet",
  readyMark: "klaar",
  areReady: (names) => (names.length > 1 ? `${names.length} zijn klaar` : `${names[0]} is klaar`),
  allReady: "Iedereen is klaar",
  waitingForHost: (host) => `Wachten tot ${host || "de host"} start`,
  noSeatLeft: "Alle plaatsen zijn bezet, dus je kijkt mee.",
  takeSeat: "Neem plaats",
  queue: "Wacht op een plaats",
  needsPerson: "Er moet een mens meespelen",
  abandoned: "Het vorige spel is afgebroken.",
};

export const offers: Catalogue["offers"] = {
  title: "Tip",
  leftOut: (count) => `${count === 1 ? "Eén persoon heeft" : `${count} mensen hebben`} geen plaats.`,
  botsAreSlow: "Wachten op de bots hoeft niet.",
  allAtOnce: "Allemaal tegelijk",
  allAtOnceDetail: "ieder speelt op een eigen bord",
  rotateDetail: "de laatsten maken plaats",
};

export const requests: Catalogue["requests"] = {
  title: "Verzoek",
  isThisYou: "Ben jij dit?",
  namesake: (name) => `${name} heeft een plaats aan deze tafel, maar is offline.`,
  itIsMe: "Ja, vraag mijn plaats",
  someoneElse: "Nee, ik ben iemand anders",
  claimed: (host, seat) => `Wachten tot ${host || "de host"} je de plaats van ${seat} geeft.`,
  claims: (name, seat) =>
    name === seat
      ? `${name} is er weer, op een ander toestel, en vraagt de plaats terug.`
      : `${name} vraagt om de plaats van ${seat}.`,
  handOver: "Geef de plaats",
  notHandedOver: "Je hebt de plaats niet gekregen.",
  no: "Nee",

  takeOver: "Neem het over als host",
  asked: (host, asker) => `Als ${host || "de host"} niet antwoordt, wordt ${asker} host.`,
  asksToHost: (name) => `${name} wil het overnemen als host, en doet dat als je niet antwoordt.`,
  stayHost: "Blijf host",
  startNow: "Start nu",
};

export const inForce: Catalogue["inForce"] = {
  clockIs: (seconds) => `Beurtklok ${seconds} s`,
  paceIs: { slow: "Rustig tempo", fast: "Snel tempo" },
  coachOn: "Coach aan",
  isLocked: "Op slot",
  noSpectators: "Geen kijkers",
  chatIs: { players: "Chat voor spelers", off: "Geen chat" },
  isCodeHidden: "Code verborgen",
  countdown: "Aftellen voor de laatsten",
  rotate: "Plaatsen wisselen",
  newcomersWatch: "Nieuwkomers kijken alleen",
};

export const share: Catalogue["share"] = {
  share: "Deel",
  copy: "Kopieer",
  shareLink: "Deel link",
  copyLink: "Kopieer link",
  copied: "Gekopieerd.",
  copyByHand: "Deze browser kan niet voor je kopiëren. Druk lang op de tekst en doe het zelf.",
};
