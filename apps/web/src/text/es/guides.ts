import { DICEN_PENALTY } from "@dice-night/engine/dicen";
import type { Catalogue } from "../index.ts";
import { counted, inWords, list, number } from "./grammar.ts";

const after = (rounds: number) => `Tras ${counted(rounds, "ronda", "rondas")}`;

const either = (ways: readonly string[]) => new Intl.ListFormat("es", { type: "disjunction" }).format(ways);

export const dicenGuide: Catalogue["dicenGuide"] = {
  tiles: (tiles) => `Cada ronda empieza con estas fichas abiertas: ${list(tiles)}.`,
  roll: "Tira dos dados y cierra fichas abiertas que sumen lo mismo. Cuando no quede ninguna mayor que 6, puedes tirar un solo dado.",
  rollLucky:
    "Tira dos dados. Cierra la ficha de la suma, o las fichas que marca cada dado; si solo una de esas dos está abierta, cierra esa.",
  twoBoards: "Tienes dos tableros, y una jugada puede combinar fichas de ambos.",
  partners: "Cada pareja comparte sus puntos y debe cerrar sus dos tableros.",
  partnerBoard: {
    whenStuck: "Cada tirada se juega entera en un tablero: el tuyo o, si ahí no sirve, el de tu pareja.",
    always: "Cada tirada se juega entera en un tablero: el tuyo o el de tu pareja, como prefieras.",
  },
  turns: {
    roll: "Se juega por turnos, una tirada cada vez.",
    whole: "Sigues tirando hasta terminar tu ronda. Luego pasas los dados.",
    together: "Todos tiran a la vez, cada cual a su ritmo. La siguiente ronda empieza cuando todos terminan.",
  },
  turnsInTeams: {
    whole: "Un equipo sigue tirando hasta terminar su ronda, y sus dos miembros se turnan.",
    together: "Los dos equipos tiran a la vez, y cada pareja se turna.",
  },
  unluckySeven: { out: "Sacar un 7 te deja fuera.", skip: "Sacar un 7 es una tirada perdida." },
  untilSeven: "En cada ronda, no cierras nada hasta sacar un 7.",
  stuckInRace: "Una tirada que no cierra nada se pierde. Cada cual juega hasta cerrar todas sus fichas.",
  stuck: "Si puedes cerrar, debes hacerlo. Si no, quedas fuera de la ronda y te anotas la suma de tus fichas abiertas.",
  oddWasted: "Con una suma impar solo pierdes la tirada.",
  rescue: "Si te atascas, los dobles te rescatan: puedes reabrir la ficha de la suma y seguir, o parar.",
  doubleSix: {
    standard: "Con 6+6, reabre fichas que sumen 12.",
    generous: "Con 6+6, reabre fichas que sumen 12 o menos.",
  },
  dicen: `Cerrar tu última ficha es un DICEN: te anotas 0, y los demás, +${DICEN_PENALTY}.`,
  dicenEndsRound: "Ahí termina la ronda.",
  othersPlayOn: "La ronda continúa.",
  goals: {
    points: (rounds) => `${after(rounds)}, gana el total más bajo.`,
    goGo: (rounds) => `${after(rounds)}, gana quien haya usado menos tiradas.`,
    timeAttack: (rounds) =>
      `${after(rounds)}, gana el menor tiempo. Todos juegan a la vez, y tu tiempo corre desde tu primera tirada hasta tu última ficha.`,
  },
  ties: "Si hay empate, la victoria se comparte.",

  examples: {
    close: (sum, ways) => `¿Sacas ${sum}? Cierra ${either(ways)}.`,
    mix: (sum, first, second) => `¿Sacas ${sum}? Puedes combinar: el ${first} aquí y el ${second} allí.`,
    partner: (sum) => `El ${sum} no sirve en tu tablero, así que va al de tu pareja.`,
    start: (ways) =>
      ways.length > 0
        ? `Con un 7 empieza tu ronda. Cierra ${either(ways)}.`
        : "Con un 7 empieza tu ronda, aunque no cierre nada.",
  },
  keys: {
    roll: ["R", "Tirar dos dados"],
    rollOne: ["O", "Tirar un dado"],
    pick: ["1 a 9, 0", "Elegir una ficha; el 0 es el 10, y las dos teclas siguientes, el 11 y el 12"],
    pickSecond: ["Mayús + cifra", "Elegir una ficha del segundo tablero"],
    close: ["C", "Cerrar o reabrir las fichas elegidas"],
    stop: ["S", "Parar en vez de reabrir"],
  },
};

export const tenThousandGuide: Catalogue["tenThousandGuide"] = {
  rollOff: "Cada cual tira un dado, y empieza quien saque el más alto.",
  turn: (hand) =>
    `Tira ${inWords(hand)} dados. Aparta al menos uno que puntúe y tira el resto, o plántate y anótate los puntos del turno.`,
  bust: "Si ningún dado puntúa, pierdes el turno y sus puntos. Solo se combinan dados de una misma tirada.",
  hotDice: {
    may: "Si apartas el último dado, los recuperas todos y conservas tus puntos.",
    must: "No puedes plantarte si no sobra ningún dado: debes seguir tirando. Al apartar el último, los recuperas todos.",
  },
  opening: (least) => `Para entrar, debes plantarte con ${number(least)} o más.`,
  minimum: (least) => `Nunca puedes plantarte con menos de ${number(least)}.`,
  inherit: {
    anyone:
      "Si te plantas, quien te sigue puede heredar los dados que sobran y los puntos de tu turno en vez de empezar de cero. Tú conservas tus puntos igualmente.",
    onBoard:
      "Si te plantas, quien te sigue puede heredar los dados que sobran y los puntos de tu turno, siempre que ya haya entrado. Tú conservas tus puntos igualmente.",
  },
  end: (target) =>
    `Cuando alguien llega a ${number(target)}, los demás tienen un último turno. Gana el total más alto; si hay empate, quien lo alcanzó primero.`,
  fiveOnes: "Cinco unos en una tirada ganan al instante.",

  card: {
    caption: "Cuánto valen los dados",
    face: "Cara",
    each: "1×",
    wins: "gana",
    flush: (points, runs) =>
      `Escalera, ${runs.map(([from, to]) => `del ${from} al ${to}`).join(" o ")}: ${number(points)}`,
    threePairs: (points) => `Tres pares: ${number(points)}`,
    twoTriples: (points) => `Dos tríos: ${number(points)}`,
  },
  keys: {
    roll: ["R", "Tirar, o apartar y tirar"],
    pick: (hand) => [`1 a ${hand}`, "Elegir un dado: primero la fila de arriba, desde la izquierda"],
    stay: ["S", "Plantarse"],
    inherit: ["I", "Heredar los dados ofrecidos"],
  },
};
