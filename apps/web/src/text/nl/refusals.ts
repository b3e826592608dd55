import type { Objection } from "@dice-night/protocol";
import { type Catalogue, notNow, outOfDate } from "../index.ts";
import { number } from "./grammar.ts";

const NO_NAME = "Typ een naam.";

const badName = ({ fault, max }: Objection<"badName" | "badTableName">) =>
  ({
    blank: NO_NAME,
    tooLong: `Een naam mag hooguit ${number(max)} tekens hebben.`,
    forbidden: "Die naam bevat een teken dat niet kan worden getoond.",
  })[fault];

export const refusals: Catalogue["refusals"] = {
  ...outOfDate("De tafel begreep deze pagina niet. Herlaad de pagina voor de nieuwste versie."),
  ...notNow("Dat lukt de server nu even niet. Probeer het zo opnieuw."),
  unknownGame: "Dat spel bestaat niet.",
  badRules: "Die regels gaan niet samen.",
  badPlayerCount: ({ min, max }) => `Deze regels zijn voor ${min === max ? min : `${min} tot ${max}`} spelers.`,
  gameOver: "Het spel is afgelopen.",
  notYourTurn: "Je bent niet aan de beurt.",
  notToMove: "Die speler is niet aan de beurt.",
  partnerNotToMove: "Een tip geven kan alleen als je partner aan de beurt is.",
  illegalMove: "Die zet mag niet.",
  badRecord: "Dat is geen bewaard spel.",

  notFound: "Op dit adres staat niets.",
  noSuchGame: "Op dit adres staat geen spel.",
  tooLarge: "Dat is te groot om te versturen.",
  removed: "De host heeft je van deze tafel verwijderd.",
  unknownTable: "Er is geen tafel met die code. Kijk de letters na en probeer het opnieuw.",
  tableExpired: "Die tafel is verlopen, omdat er lang niemand kwam. Een bewaarde tafel verloopt nooit.",
  tableDeleted: "Die tafel is verwijderd.",
  notCreator: "Dat kan alleen wie de tafel heeft gemaakt.",
  tooSoon: "Dat kan pas zeven dagen na een verhuizing naar een ander toestel.",
  justCalled: "Iedereen is net al geroepen.",
  badSubscription: "Deze server kan geen meldingen naar deze browser sturen.",
  badTableName: badName,
  noSpectators: ({ seatFree }) =>
    seatFree
      ? "De host laat geen kijkers toe, maar er is een plaats vrij."
      : "De host laat geen kijkers toe, en er is nu geen plaats vrij.",
  badTransfer: "Deze link is al gebruikt of verlopen. Maak een nieuwe op het andere toestel.",
  badName,
  nameNeededToJoin: NO_NAME,
  nameNeededToSit: "Je hebt een naam nodig om mee te doen.",
  locked: "De host heeft deze tafel op slot gedaan.",
  asleep:
    "Er zit nu niemand aan deze tafel. Laat deze pagina open om aan te schuiven zodra er een speler terug is, of vraag om de link van de tafel.",
  notMember: "Je hebt hier geen plaats.",
  tableFull: "Aan deze tafel kan niemand meer bij.",

  tooFast: "Dat was wat veel tegelijk. Wacht even en probeer het opnieuw.",
  justNudged: "Die speler kreeg net al een seintje.",
  tooManyRequests: "Er komt te veel verkeer van je netwerk. Probeer het over een minuut opnieuw.",
  tooManyTables: "Je netwerk heeft al veel tafels geopend. Probeer het later opnieuw.",
  tooManyWrongCodes: "Er kwamen te veel foute codes van je netwerk. Probeer het over een paar minuten opnieuw.",
  tooManyConnections: "Er zijn te veel toestellen van je netwerk verbonden.",
  tooManyStarts: "Dat waren veel nieuwe spellen na elkaar. Probeer het over een minuut opnieuw.",
  tooManyMoves: "Er komen te veel zetten van je netwerk. Probeer het zo opnieuw.",
  tooMuchTalk: "Er wordt te veel gepraat aan deze tafel. Probeer het zo opnieuw.",
  tableMoved: "De tafel verhuist. Probeer het zo opnieuw.",
  solverBusy: "De server heeft het nu te druk voor expertbots en kansen. Probeer het zo nog eens.",
  storeFailed: "De server kon dat niet bewaren, dus er is niets veranderd. Probeer het zo opnieuw.",

  badChat: ({ fault, max }) =>
    ({
      blank: "Typ een bericht.",
      tooLong: `Een bericht mag hooguit ${number(max)} tekens hebben.`,
      forbidden: "Dat bericht bevat een teken dat niet kan worden getoond.",
    })[fault],
  watchOnly: "Dit scherm kijkt alleen mee.",
  notHost: "Dat kan alleen de host.",
  alreadyHost: "Je bent al host.",
  notSeated: "Neem eerst plaats.",
  noOwnSeat: "Je hebt hier geen plaats.",
  notWaiting: "Vraag eerst om een plaats.",
  notYourSeat: "Dat is niet jouw plaats.",
  noStandIn: "Er speelt geen bot voor je.",
  noSuchSeat: "Die plaats bestaat niet in dit spel.",
  emptySeat: "Daar zit niemand.",
  noSuchPerson: "Die persoon is al weg.",
  notWatching: "Die persoon kijkt niet meer mee.",
  seatTaken: "Iemand anders was je voor.",
  alreadySeated: "Je hebt al een plaats.",
  seatChanged: "Daar is net iemand anders gaan zitten.",
  noFreeSeat: "Alle plaatsen zijn bezet.",
  queueFull: "De wachtrij voor een plaats is al vol.",
  tooManyClaims: "Er vragen al te veel mensen om een plaats.",
  tooManyBans: "Deze tafel kan niet meer mensen weren. Laat iemand weer toe, of doe de tafel op slot.",
  needsPerson: "Er moet minstens één mens meespelen.",
  gameRunning: "Dat kan pas als het spel is afgelopen.",
  noGame: "Er is geen spel bezig.",
  noGameYet: "Hier is nog niet gespeeld.",
  staleMove: "Het spel was al verder.",
  staleCommitment: "Het spel was al begonnen.",
  paused: "Het spel is gepauzeerd.",
  notStalled: ({ seconds }) => `Nog even geduld: na ${seconds} seconden kan een bot invallen.`,
  stillConnected: "Die speler is nog online.",
  cannotRemove: "De host en de maker van de tafel kun je niet weren.",
  animalTaken: "Iemand anders heeft dat dier al.",
  chatClosed: "De host heeft de chat beperkt.",
  watchOnlyUntilSeated: "Je kunt meekijken tot de host je een plaats geeft.",
  playersDoNotVote: "Alleen kijkers kunnen stemmen.",
  noSuchChoice: "Op die keuze kun je nu niet stemmen.",
};
