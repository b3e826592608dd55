import type { Objection } from "@dice-night/protocol";
import { type Catalogue, notNow, outOfDate } from "../index.ts";

/** For a masculine noun. */
const badText =
  (subject: string) =>
  ({ fault, max }: Objection<"badName" | "badTableName" | "badChat">): string =>
    ({
      blank: `Escribe un ${subject}.`,
      tooLong: `Un ${subject} puede tener hasta ${max} caracteres.`,
      forbidden: `Ese ${subject} tiene un carácter que no se puede mostrar.`,
    })[fault];

export const refusals: Catalogue["refusals"] = {
  ...outOfDate("La mesa no entendió a esta página. Recárgala para tener la última versión."),
  ...notNow("El servidor no puede hacerlo ahora. Prueba de nuevo en un momento."),
  unknownGame: "Ese juego no existe.",
  badRules: "Esas reglas no son compatibles.",
  badPlayerCount: ({ min, max }) =>
    `Estas reglas ${min === max ? `piden ${min}` : `admiten de ${min} a ${max}`} jugadores.`,
  gameOver: "La partida ya terminó.",
  notYourTurn: "No es tu turno.",
  notToMove: "No es su turno.",
  partnerNotToMove: "Solo puedes señalar en el turno de tu pareja.",
  illegalMove: "Esa jugada no está permitida.",
  badRecord: "Eso no es una partida guardada.",

  notFound: "No hay nada en esta dirección.",
  noSuchGame: "No hay ninguna partida en esta dirección.",
  tooLarge: "Es demasiado grande para enviarlo.",
  removed: "El anfitrión te sacó de esta mesa.",
  unknownTable: "No hay ninguna mesa con ese código. Revisa las letras y prueba de nuevo.",
  tableExpired: "Esa mesa caducó, porque nadie vino en mucho tiempo. Una mesa guardada no caduca nunca.",
  tableDeleted: "Esa mesa fue borrada.",
  notCreator: "Solo puede hacerlo quien creó la mesa.",
  tooSoon: "Hay que esperar siete días tras un cambio de dispositivo.",
  justCalled: "Ya se llamó a todos hace un momento.",
  badSubscription: "Este servidor no puede enviar notificaciones a este navegador.",
  badTableName: badText("nombre"),
  noSpectators: ({ seatFree }) =>
    seatFree
      ? "El anfitrión no admite público, pero hay un asiento libre."
      : "El anfitrión no admite público, y ahora no hay asientos libres.",
  badTransfer: "Este enlace ya se usó o venció. Crea uno nuevo en el otro dispositivo.",
  badName: badText("nombre"),
  nameNeededToJoin: "Escribe un nombre.",
  nameNeededToSit: "Necesitas un nombre para sentarte.",
  locked: "El anfitrión cerró esta mesa.",
  asleep:
    "Ahora no hay nadie en esta mesa. Deja esta página abierta para entrar cuando vuelva alguien, o pide el enlace de la mesa.",
  notMember: "No tienes asiento aquí.",
  tableFull: "En esta mesa no cabe nadie más.",

  tooFast: "Demasiadas cosas a la vez. Espera un momento y prueba de nuevo.",
  justNudged: "Acaba de recibir un aviso.",
  tooManyRequests: "Llegan demasiadas peticiones de tu red. Prueba de nuevo en un minuto.",
  tooManyTables: "Se abrieron muchas mesas desde tu red. Prueba más tarde.",
  tooManyWrongCodes: "Llegaron demasiados códigos erróneos de tu red. Prueba de nuevo en unos minutos.",
  tooManyConnections: "Hay demasiados dispositivos conectados desde tu red.",
  tooManyStarts: "Son muchas partidas nuevas seguidas. Prueba de nuevo en un minuto.",
  tooManyMoves: "Llegan demasiadas jugadas de tu red. Prueba de nuevo en un momento.",
  tooMuchTalk: "Hay demasiados mensajes en esta mesa. Prueba de nuevo en un momento.",
  tableMoved: "La mesa se está trasladando. Prueba en un momento.",
  solverBusy: "El servidor está muy ocupado para bots expertos y probabilidades. Prueba en un momento.",
  storeFailed: "El servidor no pudo guardarlo, así que todo sigue igual. Prueba de nuevo en un momento.",

  badChat: badText("mensaje"),
  watchOnly: "Esta pantalla es solo para mirar.",
  notHost: "Solo el anfitrión puede hacerlo.",
  alreadyHost: "Ya diriges la mesa.",
  notSeated: "Primero siéntate.",
  noOwnSeat: "No tienes asiento aquí.",
  notWaiting: "Primero pide un asiento.",
  notYourSeat: "Ese no es tu asiento.",
  noStandIn: "Ningún bot juega por ti.",
  noSuchSeat: "Esta partida no tiene ese asiento.",
  emptySeat: "Ahí no hay nadie.",
  noSuchPerson: "Esa persona ya se fue.",
  notWatching: "Esa persona ya no está mirando.",
  seatTaken: "Alguien ocupó antes ese asiento.",
  alreadySeated: "Ya tienes asiento.",
  seatChanged: "Otra persona acaba de ocupar ese asiento.",
  noFreeSeat: "No quedan asientos.",
  queueFull: "Ya hay demasiada gente esperando asiento.",
  tooManyClaims: "Ya hay demasiada gente pidiendo un asiento.",
  tooManyBans: "Esta mesa no admite más bloqueos. Quita uno o cierra la mesa.",
  needsPerson: "Para jugar debe sentarse al menos una persona.",
  gameRunning: "Hay que esperar a que termine la partida.",
  noGame: "No hay partida en curso.",
  noGameYet: "Aquí aún no se ha jugado ninguna partida.",
  staleMove: "La partida ya había avanzado.",
  staleCommitment: "La partida ya había empezado.",
  paused: "La partida está en pausa.",
  notStalled: ({ seconds }) => `Dale un poco más de tiempo: un bot puede jugar en su lugar tras ${seconds} segundos.`,
  stillConnected: "Esa persona sigue conectada.",
  cannotRemove: "No se puede bloquear al anfitrión ni a quien creó la mesa.",
  animalTaken: "Otra persona ya tiene ese animal.",
  chatClosed: "El anfitrión limitó el chat.",
  watchOnlyUntilSeated: "Puedes mirar hasta que el anfitrión te dé asiento.",
  playersDoNotVote: "Solo puede votar el público.",
  noSuchChoice: "Ahora no se puede votar esa opción.",
};
