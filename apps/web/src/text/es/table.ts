import type { Catalogue } from "../index.ts";
import { counted, does, list, number, object, plural, scored, withWhom } from "./grammar.ts";

const fewOrCounted = (names: readonly string[]) => (names.length > 2 ? `${names.length} jugadores` : list(names));

export const play: Catalogue["play"] = {
  setUp: "Ajustar",
  invitePeople: "Invitar",
  moved: (host) => `Ahora la mesa está en ${host}. Vuelve a compartir el enlace.`,
  best: (score) => `Récord: ${scored(score)}`,
  invite: (code) => `${code}: invitar`,
  scores: "Puntos y jugadas",
  scoreSheet: "Marcador",
  total: "Total",
  lowestWins: "Gana el total más bajo.",
  log: "Jugadas",
  emptyLog: "Aún no ha pasado nada.",
  playedBy: { standIn: "(suplente)", clock: "(reloj)" },
  watchers: (count) => `${number(count)} ${plural(count, "mira", "miran")}`,
  menu: "Menú",
  help: "Reglas y ayuda",
  keys: "Teclado",
  mainKey: ["Enter, Espacio", "El botón principal"],
  readOut: "Leer la mesa en voz alta",
  seatReading: (name, score, details) => `${[name, `total ${score}`, ...details].join(". ")}.`,

  atTable: (count) => `${count} ${plural(count, "juega", "juegan")}`,
  takeSeat: "Sentarme",
  yourTeam: "Tu equipo",
  roll: "Tira los dados",
  yourTurn: "Te toca",
  whoseTurn: ({ name, mine }) => (mine ? "Tu turno" : `Turno de ${name}`),
  turnOf: (names) => `${plural(names.length, "Juega", "Juegan")} ${fewOrCounted(names)}`,
  waitingFor: (names) => `Esperando a ${fewOrCounted(names)}`,
  hurry: "Acelerar los bots",
  botThinks: (name) => `${name} está pensando…`,
  tapToHurry: "toca la mesa para acelerar",
  watching: "Estás mirando.",
  newcomer: "Estás mirando hasta que el anfitrión te dé asiento.",
  latecomer: "Hay una partida en curso, así que estás mirando.",
  seatPromised: (place) =>
    `Jugarás la próxima partida si queda asiento.${place > 1 ? ` Tienes el puesto ${place} en la fila.` : ""}`,
  sittingOut: "Cediste tu asiento a quien esperaba, y estás en la fila.",
  sitNext: "Jugar la próxima",
  joinIn: "Participar",
  paused: "La partida está en pausa.",
  boardsHidden: "Los tableros se ocultan mientras el tiempo está parado.",
  passTo: (name) => `Pásale el teléfono a ${name}`,
  timeStarts: "Tu tiempo empieza con tu primera tirada.",
  ready: "¡Vamos!",
  begun: "Empieza la partida.",
  pause: "Pausar partida",
  resume: "Reanudar",
  nudge: "Avisar",
  nudged: (from) => `${from} te avisa: es tu turno.`,
  nudgedOther: (from, to) => `${from} avisa a ${to}.`,
  isAway: (name) => `${name} se desconectó`,
  standIn: "Que juegue un bot",
  botPlaysFor: (who) => `Un bot juega por ${object(who)}.`,
  takeBack: "Recuperar el asiento",
  nowHost: "Ahora diriges tú la mesa.",
  seatMoved: "Ya no tienes asiento, así que estás mirando.",
  seated: (who) => `${who.mine ? "Ya tienes" : `${who.name} ya tiene`} asiento.`,
};

export const chat: Catalogue["chat"] = {
  title: "Chat",
  unread: (count) => `Chat, ${count} sin leer`,
  messages: "Mensajes",
  message: "Mensaje",
  send: "Enviar",
  sending: "Enviando…",
  line: (name, text) => `${name}: ${text}`,
  empty: "Aún no hay mensajes.",
  closed: { players: "Aquí solo escriben los jugadores.", off: "El anfitrión desactivó el chat." },
  team: "Equipo",
  toTeam: (name) => `${name} (al equipo)`,
  teamMessage: "Mensaje a tu equipo",
  joinToWrite: "Únete con un nombre para escribir",
  muted: "El chat está silenciado en este dispositivo.",
  show: "Mostrar chat y reacciones",
};

export const stakes: Catalogue["stakes"] = {
  leader: (who, by) => `${does(who, "Lideras", "lidera")}${by ? ` por ${scored(by)}` : ""}.`,
  nobodyLeads: "Empate en cabeza.",
  leads: (by) => ["Ventaja de ", scored(by)],
  behind: (by, leader) => ["A ", scored(by), ` de ${object(leader)}`],
  level: (other) => ["", "Empate", ` ${withWhom(other)}`],
};

export const votes: Catalogue["votes"] = {
  whatToDo: ({ name }) => `¿Qué debería hacer ${name}?`,
  waits: "Cuando alguien tenga que elegir, vota aquí.",
  say: (choice) => `El público dice: ${choice}`,
  count: (votes) => counted(votes, "voto", "votos"),
  split: "Público dividido",
  tally: (most, rest) => `${number(most)} a ${number(rest)}`,
  whoWins: "¿Quién ganará?",
  whoWinsNext: "¿Quién ganará la próxima?",
  backers: (count) => counted(count, "voto", "votos"),
  called: (right, all) =>
    `${number(right)} de ${counted(all, "espectador", "espectadores")} ${plural(right, "adivinó", "adivinaron")} quién ganaría.`,
  youCalledIt: "¡Acertaste!",
};

export const chances: Catalogue["chances"] = {
  title: "opciones",
};
