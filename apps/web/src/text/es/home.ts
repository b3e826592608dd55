import type { Catalogue } from "../index.ts";
import { counted, list, ordinal, plural, scored, subjects, written } from "./grammar.ts";

const rivals = (names: readonly string[]) => (names.length > 2 ? `${names[0]} y ${names.length - 1} más` : list(names));

export const home: Catalogue["home"] = {
  tagline: "Sin cuenta ni instalación.",
  code: "Código",
  join: "Entrar",
  noCode: "Un código tiene cuatro letras o más, como KWMP.",
  withFriends: "Jugar con amigos",
  inTeams: (game) => `${game} por equipos`,
  onDevice: "En este teléfono",
  onLargeDevice: "En esta pantalla",
  onDeviceHow: "Con bots o por turnos",
  rules: "Reglas",
  yourGames: "Tus partidas",
  useAsTv: "Usar esta pantalla como TV",

  openTables: "Tus mesas",
  underWay: "Partidas en curso",
  yourTurn: (names) => (names.length > 0 ? `Te toca contra ${rivals(names)}` : "Te toca"),
  table: (code) => `Mesa ${code}`,
  hiddenTable: "Mesa",
  tableAgainst: (names) => `Contra ${rivals(names)}`,
  phases: { lobby: "en la sala", playing: "en juego", over: "terminada" },
  score: (own, best) => `${own} a ${best}`,
  play: "Jugar",
  return: "Volver",
  moved: "pasó a otro dispositivo",
  keepScore: "Llevar la cuenta",
  keepScoreHow: "Tú pones los dados. Nosotros sumamos.",

  youWon: "Ganaste",
  won: (names) => `${plural(names.length, "Ganó", "Ganaron")} ${rivals(names)}`,
  placed: (place, sides) => `Tu puesto: ${ordinal(place)} de ${sides}`,
  alone: (score) => `Terminaste ${score.unit === "points" ? "con" : "en"} ${scored(score)}`,
  review: "Análisis",
};

export const onDevice: Catalogue["onDevice"] = {
  bots: "Bots",
  noBots: "Sin bots",
  level: "Su nivel",
  playing: (names) => `En este dispositivo: ${list(names)}.`,
  start: (bots) => (bots === 0 ? "Jugar sin bots" : `Jugar contra ${counted(bots, "bot", "bots")}`),
  startInTeams: "Jugar por equipos",
  endsOther: "descarta la partida a medias",
  resume: "Seguir la partida a medias",
  setUp: "Añadir gente o cambiar las reglas",
};

export const todaysBox: Catalogue["todaysBox"] = {
  title: "La caja de hoy",
  boxOf: (date) => `Caja del ${written(date, { day: "numeric", month: "short" })}`,
  sameDice: "Igual para todos",
  streak: (days) => `Racha de ${counted(days, "día", "días")}`,
  goOn: "Seguir",
  result: "Resultado",
};

export const keptTable: Catalogue["keptTable"] = {
  lead: (leaders, wins) =>
    `En cabeza: ${leaders.length > 2 ? `${leaders.length} personas` : subjects(leaders)}, con ${counted(wins, "victoria", "victorias")}.`,
  areHere: (names) => `Ahora en la mesa: ${rivals(names)}.`,
  empty: "Ahora no hay nadie.",
  go: "Ir a la mesa",
};
