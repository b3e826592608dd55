import type { Who } from "../game-words.ts";
import type { Catalogue } from "../index.ts";
import { counted, does, list, ordinal, scored } from "./grammar.ts";

const total = (tiles: readonly number[]) => tiles.join(" + ");

/** Without its article, a lone tile would read as a count. */
const named = (tiles: readonly number[]) => (tiles.length === 1 ? `el ${total(tiles)}` : total(tiles));

const aim = (wins: boolean) => (wins ? "ganar" : "liderar");

const board = ({ name, mine }: Who) => (mine ? "tu tablero" : `el tablero de ${name}`);

const where = (owner: Who | null) => (owner ? ` en ${board(owner)}` : "");

const shuts = (side: Who, penalty: number | null) =>
  `${does(side, "Cierras", "cierra")} la caja${penalty === null ? "" : `: +${penalty} para los demás`}`;

const why = ({ miss, sum, twoBoards }: Parameters<Catalogue["dicen"]["wasted"]>[0]) =>
  ({
    noFit: twoBoards ? `El ${sum} no sirve en ningún tablero` : `El ${sum} no cierra nada`,
    oddTotal: `El ${sum} es impar y las fichas son pares`,
    unluckySeven: "El 7 trae mala suerte",
    needsSeven: "Hace falta un 7 para empezar",
  })[miss];

const outOn = (points: number) => `fuera con ${counted(points, "punto", "puntos")}`;

export const dicen: Catalogue["dicen"] = {
  round: "Ronda",
  progress: (round, rounds) =>
    rounds === 1 ? "Una ronda" : round === rounds ? "Ronda final" : `Ronda ${round} de ${rounds}`,

  board: (open) => (open.length > 0 ? `Fichas abiertas: ${list(open)}` : "Todas las fichas cerradas"),
  boardOf: ({ name, mine }, index) => {
    const which = index === null ? "" : ` ${index + 1}`;
    return mine ? `Tu tablero${which}` : `Tablero${which} de ${name}`;
  },
  tile: (tile, open) => (open ? `Ficha ${tile}` : `Ficha ${tile}, cerrada`),
  left: (points) => `${counted(points, "punto", "puntos")} sin cerrar`,
  outOn,
  outBriefly: (points) => `fuera ${points}`,
  dicen: "¡DICEN!",
  needsSeven: "falta un 7",
  throws: (count) => counted(count, "tirada", "tiradas"),
  done: (result) => `acabó en ${scored(result)}`,
  doneBriefly: (result) => `fin ${result}`,
  total: (score) => `total ${score}`,
  stakes: {
    getTo: (left, wins) => ["Baja a ", String(left), ` para ${aim(wins)}`],
    getTeamTo: (now, left, wins) => [`Baja los ${now} del equipo a `, String(left), ` para ${aim(wins)}`],
    needsDicen: (wins) => ["Hace falta ", "DICEN", ` para ${aim(wins)}`],
    canShut: (sum) => ["Saca ", String(sum), " y cierras la caja"],
    clearInThrows: (throws, wins) => ["Acaba en ", counted(throws, "tirada", "tiradas"), ` para ${aim(wins)}`],
    clearInTime: (time, wins) => ["Acaba en ", time, ` para ${aim(wins)}`],
  },
  ranking: "Posiciones",
  placeOf: (place, sides) => `${ordinal(place)} de ${sides}`,
  stillIn: (count) => `${count} en juego`,
  roundIsOver: (round) => `Fin de la ronda ${round}`,

  roll: "Tirar",
  rollCount: (count) => (count === 1 ? "Tirar un dado" : "Tirar dos dados"),
  close: (tiles) => `Cerrar ${total(tiles)}`,
  reopen: (tiles) => `Reabrir ${total(tiles)}`,
  onPartnersBoard: (move) => `${move} (de la pareja)`,
  onBoards: (move, boards) => `${move} (tablero ${boards.map((at) => at + 1).join(" + ")})`,
  leaves: (points) => (points === 0 ? "cierra la caja" : `deja ${points}`),
  ways: "Formas de hacer la suma",
  stop: "Parar",
  pickTiles: "Elige fichas",
  andRoll: {
    close: (tiles) => `Cerrar ${total(tiles)} y tirar`,
    reopen: (tiles) => `Reabrir ${total(tiles)} y tirar`,
  },
  suggest: { oneDie: "Sugerir un dado", twoDice: "Sugerir dos dados", stop: "Sugerir parar" },
  asSuggested: ({ name }) => `como sugiere ${name}`,
  whatToClose: ({ name }) => `¿Qué debería cerrar ${name}?`,
  diceCount: (count) => (count === 1 ? "Un dado" : "Dos dados"),
  goals: { points: "Gana el total más bajo.", goGo: "Gana quien tire menos.", timeAttack: "Gana el mejor tiempo." },
  onToRound: (round) => `A la ronda ${round}`,

  tasks: {
    rollEither: "Tira un dado o dos",
    rollSeven: "Saca un 7 para empezar",
    close: (sum) => `Cierra fichas que sumen ${sum}`,
    closeLucky: "Cierra la suma o las caras",
    rescue: "Reabre fichas con borde, o para",
    suggest: "Toca fichas para sugerirlas",
  },
  prompts: {
    points: "Las fichas abiertas cuentan en contra.",
    race: "Cierra todas las fichas.",
    countdown: "Te están esperando. Sigue, o jugará un bot.",
  },
  goesOnBoardOf: (sum, partner) => `El ${sum} va en ${board(partner)}.`,
  onYourBoard: ({ name }, sum) => `${name} juega el ${sum} en tu tablero.`,

  rolled: (who, sum) => `${does(who, "Sacas", "saca")} ${sum}.`,
  started: "Con ese 7 empieza la ronda.",
  rescueOffered: (sum) => `El ${sum} no cierra nada, pero los dobles rescatan.`,
  closed: (who, tiles, owner) => `${does(who, "Cierras", "cierra")} ${named(tiles)}${where(owner)}.`,
  reopened: (who, tiles, owner) => `${does(who, "Reabres", "reabre")} ${named(tiles)}${where(owner)} para seguir.`,
  wasted: (missed) => `${why(missed)}: tirada perdida.`,
  out: (missed, points) => `${why(missed)}: ${outOn(points)}.`,
  stopped: (who, points) => `${does(who, "Decides", "decide")} parar: ${outOn(points)}.`,
  calledDicen: (side, penalty) => `¡DICEN! ${shuts(side, penalty)}.`,
  cleared: (side, result) => `${does(side, "Cierras", "cierra")} todo en ${scored(result)}.`,
  roundOver: (round, results) =>
    `Ronda ${round}: ${results.map(([{ name, mine }, score]) => `${mine ? "tú" : name} ${score}`).join("; ")}.`,

  moments: {
    dicen: (side, penalty) => ({ title: "¡DICEN!", detail: shuts(side, penalty) }),
    rescue: (who) => ({ title: "¡Dobles!", detail: does(who, "Puedes salvarte", "puede salvarse") }),
    cleared: (side, result) => ({
      title: "¡Completo!",
      detail: `${does(side, "Acabas", "acaba")} en ${scored(result)}`,
    }),
  },
  news: {
    dicen: (side, penalty) => ({ title: `¡${shuts(side, null)}!`, detail: `+${penalty} para los demás` }),
    cleared: (side, result) => ({ title: `¡${does(side, "Cierras", "cierra")} todo!`, detail: scored(result) }),
  },
};
