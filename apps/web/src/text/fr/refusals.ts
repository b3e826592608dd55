import type { Objection } from "@dice-night/protocol";
import { type Catalogue, notNow, outOfDate } from "../index.ts";
import { counted } from "./grammar.ts";

/** `noun` is masculine. */
const badText =
  (noun: string) =>
  ({ fault, max }: Objection<"badName" | "badTableName" | "badChat">): string =>
    ({
      blank: `Écris un ${noun}.`,
      tooLong: `Un ${noun} ne peut pas dépasser ${max} caractères.`,
      forbidden: `Ce ${noun} contient un caractère impossible à afficher.`,
    })[fault];

export const refusals: Catalogue["refusals"] = {
  ...outOfDate("La table n’a pas compris cette page. Recharge-la pour avoir la dernière version."),
  ...notNow("Le serveur ne peut pas le faire maintenant. Réessaie dans un instant."),
  unknownGame: "Ce jeu n’existe pas.",
  badRules: "Ces règles ne vont pas ensemble.",
  badPlayerCount: ({ min, max }) =>
    `Avec ces règles, il faut ${min === max ? "" : `de ${min} à `}${counted(max, "joueur", "joueurs")}.`,
  gameOver: "La partie est terminée.",
  notYourTurn: "Ce n’est pas ton tour.",
  notToMove: "Ce n’est pas son tour.",
  partnerNotToMove: "Tu ne peux suggérer qu’au tour de ton partenaire.",
  illegalMove: "Ce coup n’est pas permis.",
  badRecord: "Ce n’est pas une partie enregistrée.",

  notFound: "Il n’y a rien à cette adresse.",
  noSuchGame: "Il n’y a pas de partie à cette adresse.",
  tooLarge: "C’est trop gros pour être envoyé.",
  removed: "L’hôte t’a fait quitter cette table.",
  unknownTable: "Aucune table n’a ce code. Vérifie les lettres et réessaie.",
  tableExpired: "Cette table a expiré, car personne n’y venait plus. Une table gardée n’expire jamais.",
  tableDeleted: "Cette table a été supprimée.",
  notCreator: "Seule la personne qui a créé la table peut le faire.",
  tooSoon: "Il faut attendre sept jours après un changement d’appareil.",
  justCalled: "Tout le monde vient déjà d’être appelé.",
  badSubscription: "Ce serveur ne peut pas notifier ce navigateur.",
  badTableName: badText("nom"),
  noSpectators: ({ seatFree }) =>
    seatFree
      ? "L’hôte n’accepte pas de public, mais il reste une place."
      : "L’hôte n’accepte pas de public, et aucune place n’est libre pour l’instant.",
  badTransfer: "Ce lien a déjà servi ou a expiré. Crées-en un nouveau sur l’autre appareil.",
  badName: badText("nom"),
  nameNeededToJoin: "Écris un nom.",
  nameNeededToSit: "Il te faut un nom pour prendre place.",
  locked: "L’hôte a verrouillé cette table.",
  asleep:
    "Il n’y a personne à cette table pour l’instant. Garde cette page ouverte pour entrer dès que quelqu’un revient, ou demande le lien de la table.",
  notMember: "Tu n’as pas de place ici.",
  tableFull: "Cette table ne peut plus accueillir personne.",

  tooFast: "Ça fait beaucoup d’un coup. Attends un instant et réessaie.",
  justNudged: "On vient déjà de lui faire signe.",
  tooManyRequests: "Trop de demandes viennent de ton réseau. Réessaie dans une minute.",
  tooManyTables: "Ton réseau a ouvert beaucoup de tables. Réessaie plus tard.",
  tooManyWrongCodes: "Trop de codes erronés viennent de ton réseau. Réessaie dans quelques minutes.",
  tooManyConnections: "Trop d’appareils de ton réseau sont connectés.",
  tooManyStarts: "Ça fait beaucoup de nouvelles parties d’affilée. Réessaie dans une minute.",
  tooManyMoves: "Trop de coups viennent de ton réseau. Réessaie dans un instant.",
  tooMuchTalk: "Ça bavarde trop à cette table. Réessaie dans un instant.",
  tableMoved: "La table déménage. Réessaie dans un instant.",
  solverBusy: "Le serveur est trop occupé pour les bots experts et les probabilités. Réessaie dans un instant.",
  storeFailed: "Le serveur n’a pas pu enregistrer\u00a0: rien n’a changé. Réessaie dans un instant.",

  badChat: badText("message"),
  watchOnly: "Cet écran ne sert qu’à regarder.",
  notHost: "C’est réservé à l’hôte.",
  alreadyHost: "Tu es déjà l’hôte.",
  notSeated: "Prends d’abord une place.",
  noOwnSeat: "Tu n’as pas de place ici.",
  notWaiting: "Demande d’abord une place.",
  notYourSeat: "Ce n’est pas ta place.",
  noStandIn: "Aucun bot ne joue pour toi.",
  noSuchSeat: "Cette place n’existe pas dans ce jeu.",
  emptySeat: "Il n’y a personne à cette place.",
  noSuchPerson: "Cette personne est partie.",
  notWatching: "Cette personne ne regarde plus.",
  seatTaken: "Quelqu’un a pris cette place avant toi.",
  alreadySeated: "Tu as déjà une place.",
  seatChanged: "Quelqu’un d’autre vient de prendre cette place.",
  noFreeSeat: "Toutes les places sont prises.",
  queueFull: "Trop de monde attend déjà une place.",
  tooManyClaims: "Trop de monde demande déjà une place.",
  tooManyBans: "Cette table ne peut pas bannir plus de monde. Lève un bannissement, ou verrouille la table.",
  needsPerson: "Il faut au moins un humain à table pour jouer.",
  gameRunning: "Il faut attendre la fin de la partie.",
  noGame: "Aucune partie n’est en cours.",
  noGameYet: "Aucune partie n’a encore été jouée ici.",
  staleMove: "La partie avait déjà avancé.",
  staleCommitment: "La partie avait déjà commencé.",
  paused: "La partie est en pause.",
  notStalled: ({ seconds }) =>
    `Laisse-lui un peu de temps\u00a0: un bot peut prendre le relais après ${counted(seconds, "seconde", "secondes")}.`,
  stillConnected: "Cette personne est toujours en ligne.",
  cannotRemove: "On ne peut bannir ni l’hôte ni la personne qui a créé la table.",
  animalTaken: "Cet animal est déjà pris.",
  chatClosed: "L’hôte a limité le tchat.",
  watchOnlyUntilSeated: "Tu peux regarder en attendant que l’hôte te donne une place.",
  playersDoNotVote: "Seul le public peut voter.",
  noSuchChoice: "Ce choix n’est pas soumis au vote pour l’instant.",
};
