import { type Combination, type Offer, pointsOf } from "@dice-night/engine/ten-thousand";
import type { Catalogue } from "../index.ts";
import { counted, does, inWords, list, number, object, percent, subjects, withWhom } from "./grammar.ts";

const dice = (count: number) => `${inWords(count)} ${count === 1 ? "dado" : "dados"}`;

const WHOLE_HANDS = { flush: "una escalera", threePairs: "tres pares", twoTriples: "dos tríos" };

const FACES = ["unos", "doses", "treses", "cuatros", "cincos", "seises"];

function combination({ kind, faces }: Combination): string {
  if (kind !== "singles" && kind !== "ofAKind") return WHOLE_HANDS[kind];
  const [face = 1] = faces;
  return faces.length === 1 ? `un ${face}` : `${inWords(faces.length)} ${FACES[face - 1]}`;
}

const itemised = (combinations: readonly Combination[]) =>
  combinations.map((each) => `${combination(each)} (${number(each.points)})`).join(" + ");

const worth = (combinations: readonly Combination[]) =>
  `${number(pointsOf(combinations))} puntos por ${list(combinations.map(combination))}`;

const offer = ({ points, diceLeft }: Offer) => `${number(points)} con ${dice(diceLeft)}`;

const toScore = (chance: number) => `${percent(chance)} de puntuar`;

const breakdown = (before: number, combinations: readonly Combination[]) =>
  `${before > 0 ? `${number(before)} de antes + ` : ""}${itemised(combinations)}`;

export const tenThousand: Catalogue["tenThousand"] = {
  turn: "Turno",
  firstTo: (target) => `Meta: ${number(target)}`,
  rollOff: "¿Quién empieza?",
  lastTurns: "Turno final",

  needs: (opening) => `mínimo ${number(opening)}`,
  goal: (target) => `La meta son ${number(target)} puntos.`,
  turnBefore: (who) => does(who, "Tenías", "tenía"),
  tasks: { stayOrRoll: "Plántate o sigue", rollOn: "Sigue tirando", inherit: "Hereda o parte de cero" },
  thisTurn: "Este turno",
  soFar: "de antes",
  die: (face, place) => (face ? `Dado ${place}: ${face}` : `Dado ${place}`),
  breakdown,
  worth,
  offer: ({ points, diceLeft }, chance) =>
    `${number(points)} con ${counted(diceLeft, "dado", "dados")}: puntúa ${percent(chance)}`,
  offerFrom: (from, to) =>
    `${does(from, "Te plantas", "se planta")}. ${to.mine ? "¿Heredas?" : `¿Heredará ${to.name}?`}`,
  stakes: {
    open: (more) => ["Faltan ", number(more), " para entrar"],
    stay: (more) => ["Faltan ", number(more), " para plantarse"],
    needsToPass: (more, { name, mine }) => [
      "Faltan ",
      number(more),
      mine ? " para superarte" : ` para superar a ${name}`,
    ],
    mustRollOn: ["Todos puntúan: ", "a seguir"],
    stayWins: ["", "Plantarse gana"],
    stayCloses: ["Plantarse abre el ", "turno final"],
    stayLeads: (by) => ["Plantarse da ", number(by), " de ventaja"],
    stayBehind: (by, leader) =>
      by > 0
        ? ["Plantarse deja a ", number(by), ` de ${object(leader)}`]
        : ["Plantarse ", "solo empata", ` ${withWhom(leader)}`],
  },

  rollOne: "Sortear quién empieza",
  roll: "Tirar",
  rollFresh: (hand) => `Tirar los ${inWords(hand)}`,
  inherit: "Heredar",
  inheritPoints: (points) => `Heredar ${number(points)}`,
  chooseAbove: "Elige arriba",
  rollOn: (count) => `Tirar ${dice(count)}`,
  keep: (faces) => `Apartar ${faces.length === 1 ? "un " : ""}${faces.join(", ")}`,
  keepAndRoll: (faces) => `Apartar ${faces.length === 1 ? "un " : ""}${faces.join(", ")} y seguir tirando`,
  toScore,
  pickStarred: "antes, toca los ★",
  stay: "Plantarse",
  stayOn: (points) => `Plantarse con ${number(points)}`,
  offers: ({ name, mine }, count) => (mine ? `te deja ${dice(count)}` : `deja ${dice(count)} a ${name}`),
  needsToOpen: (opening) => `se entra con ${number(opening)}`,
  needsToStay: (least) => `el mínimo es ${number(least)}`,
  mustRollOn: "todos puntúan: sigue",
  loses: "pierdes la partida",
  warnings: {
    losesForCertain: { question: "Es tu último turno. Si te plantas ahora, pierdes.", anyway: "Me planto" },
    risksTheWin: { question: "Si te plantas, ganas. Si tiras otra vez, puedes perder.", anyway: "Me arriesgo" },
  },
  votes: { stay: "Plantarse", keep: "Seguir", roll: "Desde cero", inherit: "Heredar" },

  prompts: {
    rollOff: "Empieza el dado más alto.",
    roll: (withPairs) => `Puntúan unos, cincos, tríos${withPairs ? ", tres pares" : ""} y escaleras.`,
    pick: "Toca los dados que quieras apartar. Si luego no puntúas, pierdes el turno.",
  },

  rolledOff: (who, face) => `${does(who, "Sacas", "saca")} un ${face}.`,
  tied: (all) => `Empate entre ${all.length > 3 ? `${all.length} jugadores` : subjects(all)}: se tira otra vez.`,
  starts: ({ name, mine }) => (mine ? "Empiezas tú." : `Empieza ${name}.`),
  inherited: (who, offered) => `${does(who, "Heredas", "hereda")} ${offer(offered)}.`,
  kept: (who, combinations) => `${does(who, "Apartas", "aparta")} ${itemised(combinations)}.`,
  rolled: (who, faces) => `${does(who, "Sacas", "saca")} ${faces.join(", ")}.`,
  hotDice: (hand) => `Todos los dados puntúan: pueden volver los ${inWords(hand)}.`,
  bust: (who, lost) => `Nada puntúa. ${does(who, "Pierdes", "pierde")} ${lost > 0 ? number(lost) : "el turno"}.`,
  stayed: (who, points, before, combinations) =>
    `${does(who, "Te plantas", "se planta")} con ${number(points)}: ${breakdown(before, combinations)}.`,
  stayedBriefly: (who, points) => `${does(who, "Te plantas", "se planta")} con ${number(points)}.`,
  onBoard: (who) => `${does(who, "Entras", "entra")} en el marcador.`,
  offered: (who, offered, chance) => `${does(who, "Puedes", "puede")} heredar ${offer(offered)}: ${toScore(chance)}.`,
  reached: (who, total) => `${does(who, "Llegas", "llega")} a ${number(total)}. Los demás tienen un último turno.`,
  fiveOnes: (who) => `¡Cinco unos! ${does(who, "Ganas", "gana")} al instante.`,

  moments: {
    hotDice: (hand) => ({ title: `¡Puntúan los ${inWords(hand)}!`, detail: "Si los apartas, vuelven todos" }),
    lastTurns: ({ name, mine }, total) => ({
      title: "¡Turno final!",
      detail: `Hay que superar ${mine ? `tus ${number(total)}` : `los ${number(total)} de ${name}`}`,
    }),
    fiveOnes: (who) => ({ title: "¡Cinco unos!", detail: `${does(who, "Ganas", "gana")} al instante` }),
  },
};
