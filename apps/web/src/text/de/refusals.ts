import type { Objection } from "@dice-night/protocol";
import { type Catalogue, notNow, outOfDate } from "../index.ts";

const SOON = "Versuch es gleich noch einmal.";
const NO_NAME = "Bitte gib einen Namen ein.";

const badName = ({ fault, max }: Objection<"badName" | "badTableName">) =>
  ({
    blank: NO_NAME,
    tooLong: `Ein Name darf höchstens ${max} Zeichen haben.`,
    forbidden: "Ein Zeichen in diesem Namen lässt sich nicht anzeigen.",
  })[fault];

export const refusals: Catalogue["refusals"] = {
  ...outOfDate("Der Tisch hat diese Seite nicht verstanden. Lade sie neu, dann ist sie aktuell."),
  ...notNow(`Das kann der Server gerade nicht. ${SOON}`),
  unknownGame: "Dieses Spiel gibt es nicht.",
  badRules: "Diese Regeln passen nicht zusammen.",
  badPlayerCount: ({ min, max }) => `Diese Regeln sind für ${min === max ? min : `${min} bis ${max}`} Spieler.`,
  gameOver: "Das Spiel ist vorbei.",
  notYourTurn: "Du bist nicht dran.",
  notToMove: "Diese Person ist nicht dran.",
  partnerNotToMove: "Zeigen kannst du nur, wenn dein Teammitglied dran ist.",
  illegalMove: "Dieser Zug ist nicht erlaubt.",
  badRecord: "Das ist kein gespeichertes Spiel.",

  notFound: "Unter dieser Adresse gibt es nichts.",
  noSuchGame: "Unter dieser Adresse gibt es kein Spiel.",
  tooLarge: "Das ist zu groß zum Senden.",
  removed: "Die Spielleitung hat dich von diesem Tisch entfernt.",
  unknownTable: "Zu diesem Code gibt es keinen Tisch. Prüfe die Buchstaben noch einmal.",
  tableExpired: "Dieser Tisch ist abgelaufen, weil lange niemand da war. Ein Stammtisch läuft nie ab.",
  tableDeleted: "Dieser Tisch wurde gelöscht.",
  notCreator: "Das kann nur, wer den Tisch eröffnet hat.",
  tooSoon: "Das geht erst sieben Tage nach dem Wechsel auf ein anderes Gerät.",
  justCalled: "Gerade erst wurden alle gerufen.",
  badSubscription: "Dieser Server kann diesem Browser keine Mitteilungen senden.",
  badTableName: badName,
  noSpectators: ({ seatFree }) =>
    seatFree
      ? "Die Spielleitung erlaubt kein Publikum, aber ein Platz ist frei."
      : "Die Spielleitung erlaubt kein Publikum, und gerade ist kein Platz frei.",
  badTransfer: "Dieser Link ist schon benutzt oder abgelaufen. Erstelle am anderen Gerät einen neuen.",
  badName,
  nameNeededToJoin: NO_NAME,
  nameNeededToSit: "Zum Mitspielen brauchst du einen Namen.",
  locked: "Die Spielleitung lässt niemanden mehr an diesen Tisch.",
  asleep:
    "An diesem Tisch ist gerade niemand. Lass die Seite offen, dann kommst du dazu, sobald jemand zurück ist. Oder bitte um den Link zum Tisch.",
  notMember: "Du hast hier keinen Platz.",
  tableFull: "An diesen Tisch passt niemand mehr.",

  tooFast: `Das war etwas viel auf einmal. ${SOON}`,
  justNudged: "Da wurde gerade erst angestupst.",
  tooManyRequests: "Aus deinem Netz kommen zu viele Anfragen. Versuch es in einer Minute wieder.",
  tooManyTables: "Aus deinem Netz wurden viele Tische eröffnet. Versuch es später wieder.",
  tooManyWrongCodes: "Aus deinem Netz kamen zu viele falsche Codes. Versuch es in ein paar Minuten wieder.",
  tooManyConnections: "Aus deinem Netz sind zu viele Geräte verbunden.",
  tooManyStarts: "Das waren viele neue Spiele am Stück. Versuch es in einer Minute wieder.",
  tooManyMoves: `Aus deinem Netz kommen zu viele Züge. ${SOON}`,
  tooMuchTalk: `An diesem Tisch wird gerade zu viel geredet. ${SOON}`,
  tableMoved: `Der Tisch zieht gerade um. ${SOON}`,
  solverBusy: "Der Server hat gerade zu viel zu tun für Profi-Bots und Chancen. Versuch es gleich noch mal.",
  storeFailed: `Der Server konnte das nicht speichern, alles bleibt beim Alten. ${SOON}`,

  badChat: ({ fault, max }) =>
    ({
      blank: "Bitte gib eine Nachricht ein.",
      tooLong: `Eine Nachricht darf höchstens ${max} Zeichen haben.`,
      forbidden: "Ein Zeichen in dieser Nachricht lässt sich nicht anzeigen.",
    })[fault],
  watchOnly: "Dieser Bildschirm ist nur zum Zuschauen da.",
  notHost: "Das darf nur die Spielleitung.",
  alreadyHost: "Du leitest das Spiel schon.",
  notSeated: "Nimm zuerst Platz.",
  noOwnSeat: "Du hast hier keinen Platz.",
  notWaiting: "Bitte zuerst um einen Platz.",
  notYourSeat: "Das ist nicht dein Platz.",
  noStandIn: "Für dich spielt kein Bot.",
  noSuchSeat: "Diesen Platz gibt es hier nicht.",
  emptySeat: "Dort sitzt niemand.",
  noSuchPerson: "Diese Person ist weg.",
  notWatching: "Diese Person schaut nicht mehr zu.",
  seatTaken: "Da war jemand schneller.",
  alreadySeated: "Du hast schon einen Platz.",
  seatChanged: "Dort sitzt inzwischen jemand anderes.",
  noFreeSeat: "Alle Plätze sind besetzt.",
  queueFull: "Die Warteliste ist schon voll.",
  tooManyClaims: "Es bitten schon zu viele um einen Platz.",
  tooManyBans: "Mehr Sperren gehen an diesem Tisch nicht. Hebe eine auf oder schließe den Tisch ab.",
  needsPerson: "Mindestens ein Mensch muss mitspielen.",
  gameRunning: "Das geht erst nach dem Spiel.",
  noGame: "Gerade läuft kein Spiel.",
  noGameYet: "Hier wurde noch nicht gespielt.",
  staleMove: "Das Spiel war schon weiter.",
  staleCommitment: "Das Spiel hatte schon begonnen.",
  paused: "Das Spiel ist pausiert.",
  notStalled: ({ seconds }) => `Noch etwas Geduld: Ein Bot kann nach ${seconds} Sekunden übernehmen.`,
  stillConnected: "Diese Person ist noch verbunden.",
  cannotRemove: "Wer den Tisch leitet oder eröffnet hat, lässt sich nicht sperren.",
  animalTaken: "Dieses Tier ist schon vergeben.",
  chatClosed: "Die Spielleitung hat den Chat beschränkt.",
  watchOnlyUntilSeated: "Du kannst zuschauen, bis die Spielleitung dir einen Platz gibt.",
  playersDoNotVote: "Abstimmen darf nur das Publikum.",
  noSuchChoice: "Das steht gerade nicht zur Abstimmung.",
};
