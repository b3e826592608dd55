import type { Catalogue } from "../index.ts";
import { counted, inWords, list, plural } from "./grammar.ts";

export const invite: Catalogue["invite"] = {
  title: "Invitar",
  code: "Código de mesa",
  qr: "Código QR del enlace de la mesa",
  showQr: "QR",
  isHidden: "El código está oculto, por si esta pantalla se está transmitiendo.",
  reveal: "Mostrar el código aquí",
  tv: "Ver en TV",
  renew: "Crear otro enlace",
  renewSure: "Anular el enlace anterior",
  reach: {
    thisMachine: "El enlace solo funciona en este ordenador.",
    thisNetwork: "El enlace solo funciona en esta wifi.",
    goOnline: "Para amigos de fuera, inicia Dice Night con",
    awaitsTunnel: "El túnel para amigos de fuera no está abierto. La terminal del servidor dice por qué.",
  },
  moved: (host) => `Ahora la mesa está en ${host}. Vuelve a compartir el enlace.`,
  renewed: "El enlace es nuevo. Los anteriores solo valen como código.",
  transferTitle: "Pasar a otro dispositivo",
  transferQr: "Código QR que traslada tu asiento",
  transferHow: (minutes) =>
    `Escanea esto o abre el enlace en el otro dispositivo. Sirve una vez, durante ${counted(minutes, "minuto", "minutos")}. Quien lo abra se queda con tu asiento, así que no lo compartas.`,
};

export const lobby: Catalogue["lobby"] = {
  title: "Sala",
  players: "Jugadores",
  host: "anfitrión",
  empty: "Libre",
  sit: "Sentarme",
  addTitle: "Añadir jugador",
  addBot: "Un bot",
  addPlayer: "Alguien en este dispositivo",
  add: "Añadir",
  shuffle: "Sortear asientos",
  shuffleTeams: "Sortear equipos",
  toolsFor: (name) => `Opciones de ${name}`,
  noTools: "Solo su ocupante y el anfitrión pueden cambiar este asiento.",
  name: "Nombre",
  seat: "Asiento",
  seatChoice: (seat, team, holder) => [seat + 1, team, holder && `cambiar con ${holder}`].filter(Boolean).join(" · "),
  assist: "Ayuda con las sumas",
  assistDetail: "Puntos en las fichas y un botón para cada forma de hacer la suma",
  admit: "Dar asiento",
  atTable: (count) => `${count} ${plural(count, "juega", "juegan")}`,
  stand: "Levantarme",
  remove: "Quitar",
  unseat: "Liberar asiento",
  claim: "Es mi asiento",
  ban: "Bloquear",
  banSure: (name) => `Bloquear a ${name}`,
  banHits: (others) =>
    others.length > 0 ? `y a ${list(others)}, en el mismo dispositivo` : "hasta que quites el bloqueo",
  banned: "Bloqueados",
  unban: "Desbloquear",
  someone: "Alguien",
  giveSeat: (name) => `Dar este asiento a ${name}`,
  audience: "Público",
  showAll: (count) => `Ver los ${count}`,
  nextToSit: "Esperan asiento",
  queuePlace: (place) => `Tienes el puesto ${place} en la fila.`,
  swapIn: "Cambiar por un espectador",
  choose: "Elegir…",
  wantsSeat: "quiere jugar",

  game: "Juego",
  aboutRules: "Sobre este juego",
  changeGame: "Cambiar juego",
  settings: "Ajustes de la mesa",
  readRules: "Reglas de esta mesa",
  length: (minutes, players) =>
    `${minutes === 1 ? "Cerca de 1 minuto" : `Unos ${minutes} minutos`} para ${counted(players, "jugador", "jugadores")}.`,
  solving: "Calculando probabilidades…",

  start: (players) => (players === 1 ? "Empezar" : `Empezar con ${inWords(players)}`),
  rematch: "Revancha",
  startWithBots: (count) => `Completar con ${count === 1 ? "un bot" : `${count} bots`} y empezar`,
  openYourOwn: "O abre tu propia mesa desde el inicio.",
  imReady: "¡Por mí, ya!",
  notReady: "Aún no",
  readyMark: "a punto",
  areReady: (names) => (names.length > 1 ? `${names.length} están a punto` : `${names[0]} está a punto`),
  allReady: "Todo el mundo está a punto",
  waitingForHost: (host) => `Esperando a que ${host || "el anfitrión"} empiece`,
  noSeatLeft: "No quedan asientos, así que vas a mirar.",
  takeSeat: "Sentarme",
  queue: "Esperar asiento",
  needsPerson: "Falta que se siente una persona",
  abandoned: "La última partida se abandonó.",
};

export const offers: Catalogue["offers"] = {
  title: "Sugerencia",
  leftOut: (count) => `${count === 1 ? "Una persona no tiene" : `${count} personas no tienen`} asiento.`,
  botsAreSlow: "No hace falta esperar a los bots.",
  allAtOnce: "Todos a la vez",
  allAtOnceDetail: "cada cual en su tablero",
  rotateDetail: "los últimos ceden su asiento",
};

export const requests: Catalogue["requests"] = {
  title: "Petición",
  isThisYou: "¿Eres tú?",
  namesake: (name) => `${name} tiene asiento en esta mesa, pero su dispositivo está sin conexión.`,
  itIsMe: "Sí, pedir mi asiento",
  someoneElse: "No, soy otra persona",
  claimed: (host, seat) => `Esperando a que ${host || "el anfitrión"} te dé el asiento de ${seat}.`,
  claims: (name, seat) =>
    name === seat ? `${name} vuelve con otro dispositivo y pide su asiento.` : `${name} pide el asiento de ${seat}.`,
  handOver: "Dárselo",
  notHandedOver: "No te dieron el asiento.",
  no: "No",

  takeOver: "Pasar a dirigir",
  asked: (host, asker) => `Si ${host || "el anfitrión"} no responde, ${asker} dirigirá la mesa.`,
  asksToHost: (name) => `${name} quiere dirigir la mesa, y lo hará si no respondes.`,
  stayHost: "Sigo yo",
  startNow: "Empezar ya",
};

export const inForce: Catalogue["inForce"] = {
  clockIs: (seconds) => `Reloj de ${seconds} s`,
  paceIs: { slow: "Ritmo lento", fast: "Ritmo rápido" },
  coachOn: "Con entrenador",
  isLocked: "Cerrada",
  noSpectators: "Sin público",
  chatIs: { players: "Chat de jugadores", off: "Sin chat" },
  isCodeHidden: "Código oculto",
  countdown: "Cuenta regresiva para los últimos",
  rotate: "Rotar asientos",
  newcomersWatch: "Quien llega solo mira",
};

export const share: Catalogue["share"] = {
  share: "Enviar",
  copy: "Copiar",
  shareLink: "Enviar enlace",
  copyLink: "Copiar enlace",
  copied: "Copiado.",
  copyByHand: "Este navegador no puede copiar por ti. Mantén pulsado el texto para copiarlo.",
};
