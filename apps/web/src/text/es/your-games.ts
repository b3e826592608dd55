import type { Catalogue } from "../index.ts";
import { counted, number, percent } from "./grammar.ts";

const games = (count: number) => counted(count, "partida", "partidas");

export const yourGames: Catalogue["yourGames"] = {
  empty: "Termina una partida y aquí verás tus resultados, tu precisión, tus récords y tus rivales.",
  play: "Jugar una partida",
  viewpoint: "Partidas de",
  played: "Jugué",
  won: "Gané",
  lost: "Perdí",
  drawn: "Empaté",
  history: "Historial",
  accurate: (share) => `precisión\u00a0${percent(share)}`,
  coached: "con entrenador",
  realDice: "dados de verdad",
  realBests: "Récords con dados de verdad",

  accuracyIs: "Cuántas veces elegiste la mejor jugada. No cuentan las partidas con entrenador.",
  noAccuracy: "Aún no cuenta ninguna partida.",
  reviewing: (count) => `Analizando ${games(count)}…`,
  lately: (share, count) => `${percent(share)} en ${count === 1 ? "tu última partida" : `tus últimas ${games(count)}`}`,
  chart: (count, first, last) => `En ${games(count)}, tu precisión pasó del ${percent(first)} al ${percent(last)}.`,
  byMonth: "Mes a mes",
  month: "Mes",

  people: "Contra personas",
  bots: "Contra bots",
  rivals: "Rivales",
  bestScores: "Mejores marcas",
  alone: "a solas",
  players: (count) => `${number(count)} jugadores`,

  move: "Llévalo contigo",
  kept: "Un archivo lleva todo esto, y las repeticiones, a otro dispositivo.",
  export: "Exportar",
  holds: "El archivo incluye tus partidas, tus récords y tus reglas guardadas.",
  leftOut: (count) =>
    `No cabe todo en un archivo: falta la repetición de ${games(count)}, empezando por lo más antiguo.`,
  moveSeats: "Llevar también mis asientos",
  seatsAt: {
    moves: (table) => `${table}: tu asiento va incluido.`,
    noSeat: (table) => `${table}: ahí no tienes asiento.`,
    gone: (table) => `${table}: ya no existe.`,
    unreached: (table) => `${table}: el servidor no respondió, así que tu asiento no está en el archivo.`,
  },
  warning: "Quien tenga el archivo puede jugar en estos asientos: no lo compartas.",
  save: "Guardar archivo",
  import: "Importar",
  working: "Procesando…",
  nothingNew: "Este dispositivo ya tiene todo lo de ese archivo.",
  added: "Añadido a este dispositivo:",
  gains: {
    games,
    records: (count) => counted(count, "repetición", "repeticiones"),
    sheets: (count) => counted(count, "hoja de puntos", "hojas de puntos"),
    challenges: (count) => counted(count, "reto", "retos"),
    bests: (count) => counted(count, "récord personal", "récords personales"),
    ruleSets: (count) => counted(count, "tarjeta de reglas", "tarjetas de reglas"),
    days: (count) => counted(count, "resultado diario", "resultados diarios"),
    tables: (count) => `${counted(count, "mesa", "mesas")}, con tus asientos`,
  },
  twoSeats: (table) => `${table}: jugar como`,
  unchanged: "No se cambió nada.",
  faults: {
    damaged: "Ese archivo está dañado.",
    tooLarge: "Ese archivo es demasiado grande para ser una exportación.",
    cutOff: "Ese archivo está incompleto o dañado. Expórtalo otra vez.",
    wrongKind: "Ese archivo no se exportó desde «Tus partidas».",
    noRoom: "El almacenamiento de este navegador está lleno o bloqueado.",
  },
};
