import type { Catalogue } from "../index.ts";
import { list } from "./grammar.ts";

const few = (names: readonly string[]) => (names.length > 3 ? `${names[0]} y ${names.length - 1} más` : list(names));

export const club: Catalogue["club"] = {
  thisTable: "Esta mesa",
  thisTableDetail: "Guardar, prestar el dispositivo, olvidar",
  keepWhy: "¿Otra vez la semana que viene? Una mesa guardada no caduca y tiene temporada.",
  keep: "Guardar esta mesa",
  nameFor: (weekday) => `Dados del ${weekday}`,
  keepAs: (name) => `como «${name}»`,
  kept: (name) => `«${name}» ya aparece en el inicio de cada miembro.`,
  rename: "Cambiar el nombre de la mesa",

  tonight: "Hoy",
  season: (number) => `Temporada ${number}`,
  games: "Partidas",
  seasonAndGames: "Temporada y partidas",
  play: (here, seated) => (seated > 1 ? `Jugar · hay ${here} de ${seated}` : "Jugar"),
  call: "Llamar a todos",
  called: "Se llamó a quienes tienen las notificaciones activadas.",
  freeSeats: (count) => (count === 1 ? "Liberar su asiento" : "Liberar sus asientos"),
  areAway: (names) => `${names.length > 1 ? "Faltan" : "Falta"} ${few(names)}`,

  show: "Mostrar",
  noGames: "Aún no terminó ninguna partida.",
  overall: "Todas las partidas",
  openingBalance: "Con partidas anteriores, de las que solo se conocen los totales.",
  headToHead: "Cara a cara",
  leadOverTime: "La ventaja, partida a partida",
  winsOverTime: "Victorias, partida a partida",
  luckiest: "Suerte",
  luckiestHow: "Suerte: las partidas en que tuvo los mejores dados.",
  reckoning: "Calculando quién tuvo los mejores dados…",
  records: {
    bestScore: "Mejor resultado",
    biggestTurn: "Mejor turno",
    boxesShut: "Más cajas cerradas",
    streak: "Más victorias seguidas",
    upsets: "Más victorias con los peores dados",
  },
  newSeason: "Nueva temporada",
  endSeason: (number) => `Cerrar la temporada ${number}`,
  crowns: (names) => `y coronar a ${few(names)}`,
  crowned: (names, season) => `¡${few(names)} ${names.length > 1 ? "ganaron" : "ganó"} la temporada ${season}!`,
  outcome: (winners, others) =>
    others.length > 0 ? `${few(winners)} ${winners.length > 1 ? "ganaron" : "ganó"} a ${few(others)}` : few(winners),
  earlier: "Partidas anteriores",
};

export const slow: Catalogue["slow"] = {
  summary: "Una partida de varios días, sin reloj. Juega tu turno cuando te venga bien.",
  comeBack: "puedes cerrar esta página",
  stalled: (name) => `${name} lleva tres días sin jugar`,
  since: "Desde tu última visita",
  lastGame: "La última partida ha terminado",
  everyMove: "Todas las jugadas",
  latestFirst: "Primero las últimas",
  toTheGame: "A la partida",
};

export const notices: Catalogue["notices"] = {
  title: "Notificaciones",
  detail: "Tu turno, el final de una partida, una llamada",
  tellMe: "Avísame",
  on: "Este dispositivo recibirá notificaciones de esta mesa.",
  off: "Ya no habrá notificaciones de esta mesa.",
  failed: "No se pudieron cambiar las notificaciones. Prueba de nuevo en un momento.",
  denied: "Este navegador bloquea las notificaciones de este sitio. Permítelas en sus ajustes.",
  needsHttps: "Un navegador solo acepta notificaciones de una dirección que empiece por https.",
  unsupported: "Este navegador no puede recibir notificaciones.",
  without: "El inicio sigue mostrando dónde te toca.",
  needsInstall: "Un iPhone o iPad solo acepta notificaciones de una app en su pantalla de inicio.",
  installSteps: [
    "En Safari, toca Compartir y luego «Añadir a pantalla de inicio».",
    "Abre Dice Night desde ahí y ve a esta mesa.",
    "Toca «Avísame» otra vez.",
  ],
};
