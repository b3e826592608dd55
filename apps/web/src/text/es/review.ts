import type { Who } from "../game-words.ts";
import type { Catalogue } from "../index.ts";
import { amount, chance, cost, counted, does, estimate, list, number, object, toWhom, UNITS } from "./grammar.ts";

type Figures = Parameters<Catalogue["review"]["verdicts"]["dice"]>[0];

const dice = (count: number) => counted(count, "dado", "dados");

/** The article follows a hedge: "el 5 %", but "menos del 0,1 %". */
const often = (share: number) =>
  `${chance(share)
    .replace("de ", "del ")
    .replace(/^(?=\d)/, "el ")} de las veces`;

const favoured = ({ winner, loser, dice, unit }: Figures) =>
  `los dados ${toWhom(dice < 0 ? loser : winner, "dieron")} ${amount(Math.abs(dice), unit)} de ventaja sobre ${object(dice < 0 ? winner : loser)}`;

const both = (figures: Figures) => `${favoured(figures)}, y las decisiones, ${estimate(figures.choices)}`;

const alone = ({ loser, dice, choices, unit }: Figures) =>
  `los dados ${toWhom(loser, dice < 0 ? "costaron" : "regalaron")} ${amount(Math.abs(dice), unit)}, y ${loser.mine ? "tus" : "sus"} decisiones ${choices > 0 ? `costaron ${amount(choices, unit)}` : "no costaron nada"}`;

const choseBetter = ({ winner, loser, choices, unit }: Figures) =>
  `${does(winner, "decidiste", "decidió")} mejor que ${loser.mine ? "tú" : loser.name}, por ${amount(choices, unit)}`;

const forWhom = (who: Who) => `por ${object(who)}`;

export const review: Catalogue["review"] = {
  title: "Repetición y análisis",
  openTitle: "Abrir partida guardada",
  openHow: "Elige el registro de una partida, descargado desde su análisis.",
  choose: "Elegir archivo",
  faults: {
    damaged: "Esta partida guardada está dañada.",
    wrongKind: "Este archivo no es una partida guardada. Elige uno obtenido con «Descargar el registro».",
    cutOff: "Esta partida guardada está incompleta o dañada. Descárgala otra vez.",
  },
  download: "Descargar el registro",
  unfinished: "Esta partida no se jugó hasta el final.",
  altered: "Este registro fue alterado, así que su resultado no cuenta.",
  seedFits: "Todas las tiradas salen de la semilla de la partida: ninguna se cambió.",
  seedBroken: "Sus tiradas no salen de su semilla.",

  position: "Posición",
  moveOf: (shown, count) => `Jugada ${number(shown)} de ${number(count)}`,
  madeBy: { clock: "La hizo el reloj", standIn: "La hizo un suplente" },
  first: "Al principio",
  previous: "Jugada anterior",
  play: "Reproducir",
  pause: "Pausar",
  next: "Jugada siguiente",
  last: "Al final",

  backToTable: "Volver a la mesa",
  luck: "¿Fue suerte?",
  solving: "Calculando las mejores jugadas…",
  failed: "Ahora no se pudo hacer el análisis.",
  verdicts: {
    rolledAway: ({ loser }) =>
      `No: ${does(loser, "tenías", "tenía")} la victoria asegurada, y se ${loser.mine ? "te" : "le"} escapó por seguir tirando.`,
    finish: ({ loser, best, played }) =>
      `No del todo: una decisión al final redujo ${loser.mine ? "tu probabilidad de ganar" : `la probabilidad de ganar de ${loser.name}`} de ${chance(best)} a ${chance(played)}.`,
    automatic: ({ loser, automatic, unit }) =>
      `No: pesaron más las jugadas del reloj o de un suplente, que ${toWhom(loser, "costaron")} ${amount(automatic, unit)}.`,
    automaticFinish: ({ loser }) =>
      `No del todo: el reloj o un suplente jugó ${forWhom(loser)} al final, y lo hizo mal.`,
    dice: (figures) => `Sí: ${favoured(figures)}.`,
    mostlyDice: (figures) => `Más bien sí: ${both(figures)}.`,
    both: (figures) => `En parte: ${both(figures)}.`,
    mostlyChoices: (figures) => `Más bien no: ${both(figures)}.`,
    choices: (figures) => `No: con la misma suerte, ${choseBetter(figures)}.`,
    choicesDespiteDice: (figures) =>
      `No: ${choseBetter(figures)}, aunque los dados ${toWhom(figures.loser, "dieron")} ${estimate(-figures.dice)} de ventaja.`,
    timing: ({ winner }) =>
      `Solo por cuándo llegó: en toda la partida, ni los dados ni las decisiones ${toWhom(winner, "dieron ventaja")}.`,
    shared: (figures) => `Hubo empate, y ${favoured(figures)}.`,
    timed: (figures) => `La rapidez también cuenta, pero ${favoured(figures)}.`,
    aloneDice: (figures) => `${figures.choices > 0 ? "Más bien sí" : "Sí"}: ${alone(figures)}.`,
    aloneChoices: (figures) => `Más bien no: ${alone(figures)}.`,
    aloneTimed: (figures) => `La rapidez también cuenta, pero ${alone(figures)}.`,
    unfinished: (figures) => `Hasta aquí, ${alone(figures)}.`,
  },
  whose: "Partida de",
  accuracy: "Precisión",
  bestOf: (best, choices) => `${number(best)} de ${number(choices)}`,
  dice: "Dados",
  choices: "Decisiones",
  slips: (count) => (count === 1 ? "error al final" : "errores al final"),
  finish: (count, most, who) =>
    count === 1
      ? `Al final, una decisión ${toWhom(who, "costó")} ${chance(most)} de probabilidad de ganar.`
      : `Al final, ${number(count)} decisiones ${toWhom(who, "costaron")} hasta ${chance(most)} de probabilidad de ganar cada una.`,
  units: UNITS,
  automatic: (moves, who) =>
    `El reloj o un suplente hizo ${counted(moves, "jugada", "jugadas")} ${forWhom(who)}. Las jugadas así no cuentan en contra de nadie.`,
  race: "La carrera",
  raceMeaning: ({ kind, lowerIsBetter }) =>
    `${kind === "scores" ? "Los totales" : "El total previsto de cada cual"}, jugada a jugada.${lowerIsBetter ? " Menos es mejor, y se dibuja más arriba." : ""}`,
  costliest: "Las decisiones más caras",
  flawless: (who) => `${does(who, "Encontraste", "encontró")} siempre la mejor jugada.`,
  noChoices: (who) => `${does(who, "No tomaste", "no tomó")} ninguna decisión.`,
  showMove: (move) => `Ver jugada ${number(move)}`,
  showMore: "Ver más",
  played: ({ name, mine }, move) => `${mine ? "Tu jugada" : `Jugada de ${name}`}: ${move}`,
  cost: (lost) => `Costó ${cost(lost)}`,
  reasons: {
    outTotals: (best, played, who) =>
      `Con la mejor jugada, las sumas que pueden ${who.mine ? "dejarte fuera" : `dejar fuera a ${who.name}`} pasan de ${played} a ${best}.`,
    outChance: (best, played) =>
      `Con la mejor jugada, el riesgo de quedar fuera en la próxima tirada es de ${chance(best)}, no de ${chance(played)}.`,
    wastedChance: (best, played) =>
      `Con la mejor jugada, el riesgo de perder la próxima tirada es de ${chance(best)}, no de ${chance(played)}.`,
    fitChance: (best, played) => `La mejor tirada permite cerrar ${often(best)}, frente a ${chance(played)}.`,
    risk: (points, risk) => `Seguir tirando arriesgaba ${number(points)} puntos, y sale mal ${often(risk)}.`,
    stayedEarly: (points, count, toScore) =>
      `Era pronto para plantarse con ${number(points)}: una tirada de ${dice(count)} puntúa ${often(toScore)}.`,
    diceInHand: (best, played) => `La mejor jugada deja ${dice(best)} para tirar, no ${played}.`,
    keptPoints: (best, played) => `La mejor jugada aparta ${number(best)} puntos, no ${number(played)}.`,
    offerTaken: (points, count, risk) =>
      `Heredar ${number(points)} no compensaba el riesgo de no puntuar con ${dice(count)} (${chance(risk)}).`,
    offerDeclined: (points, count, risk) =>
      `Heredar ${number(points)} compensaba el riesgo de no puntuar con ${dice(count)} (${chance(risk)}).`,
    certainWin: "Plantarse aseguraba la victoria, y seguir tirando la puso en riesgo.",
    winChance: (best, played) => `La mejor jugada gana ${often(best)}, frente a ${chance(played)}.`,
    slightlyMoreWins: "La mejor jugada gana un poco más a menudo.",
    average: (best, played, unit) =>
      `Con la mejor jugada, la ronda promedia ${amount(best, unit)}, no ${estimate(played)}.`,
    aheadOnAverage: (by, unit) => `En promedio, la mejor jugada saca ${amount(by, unit)} de ventaja.`,
  },
  atStake: (points) => `${number(points)} puntos antes de estos dados`,
  mistake: (played, better, lost) => `${played}. Mejor: ${better}. Costó ${cost(lost)}.`,

  puzzles: {
    start: "Practicar",
    count: (count) => `Repite ${count === 1 ? "la decisión más cara" : `las ${count} decisiones más caras`}`,
    title: (place, count) => `Práctica: ${place} de ${count}`,
    task: ({ name, mine }) => (mine ? "Busca tu mejor jugada." : `Busca la mejor jugada de ${name}.`),
    right: "¡Esa es la mejor jugada!",
    inGame: (played, lost) => `En la partida: ${played}, que costó ${cost(lost)}.`,
    wrong: {
      same: (lost) => `Como en la partida, eso cuesta ${cost(lost)}.`,
      closer: (lost) => `Mejor, pero eso cuesta ${cost(lost)}.`,
      other: (lost) => `Eso cuesta ${cost(lost)}.`,
    },
    retry: "Otra vez",
    previous: "Problema anterior",
    next: "Siguiente problema",
    skip: "Saltar problema",
    leave: "Volver al análisis",
    done: "Listo",
  },

  rolls: "Las tiradas",
  rollsMeaning: (count, each) =>
    `Se ${count === 1 ? "tiró" : "tiraron"} ${dice(count)}. Con dados justos, cada cara sale ${estimate(each)} veces en promedio (la línea); las partidas cortas se alejan mucho de eso.`,
};

export const diceCheck: Catalogue["diceCheck"] = {
  title: "Control de dados",
  fair: (rolls) =>
    `${counted(rolls, "tirada recalculada", "tiradas recalculadas")}: nada se cambió después de empezar.`,
  ownEntropy: {
    included: "Incluyen el número aleatorio de este dispositivo, así que nadie pudo elegirlas de antemano.",
    missing:
      "El número aleatorio de este dispositivo no está entre los usados, quizá porque no tenía conexión al empezar. Por eso no puede descartar que el servidor eligiera su secreto a conveniencia.",
    notPlaying:
      "Este dispositivo no aportó un número aleatorio, así que confía en el registro sobre lo que se prometió.",
  },
  restored: (rolls) =>
    `${counted(rolls, "tirada recalculada", "tiradas recalculadas")}: todo sale de los secretos del servidor.`,
  laterSecret: (move) =>
    `El servidor volvió a una copia de seguridad y usó un secreto nuevo desde la jugada ${number(move)}. Este control no descarta que lo eligiera a su conveniencia.`,
  unchecked: "No se pueden comprobar los dados.",
  noSecret: "Hace falta el secreto del servidor, que se revela al terminar la partida.",
  untrusted: "No confíes en estos dados.",
  wrongSecret: "El secreto del servidor no es el que prometió antes de la partida.",
  changed: "Se cambió una tirada.",
  changedRoll: (move, found, expected) =>
    `La jugada ${number(move)} muestra ${list(found)}, pero debía ser ${list(expected)}.`,
};
