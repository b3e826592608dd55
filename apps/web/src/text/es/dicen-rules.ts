import { DICEN_PENALTY } from "@dice-night/engine/dicen";
import type { Catalogue } from "../index.ts";
import { estimate, percent } from "./grammar.ts";

export const dicenRules: Catalogue["dicenRules"] = {
  name: "DICEN",
  tagline: "Cierra la caja",
  presets: {
    allAtOnce: { name: "Todos a la vez", summary: "Cada cual en su tablero, sin esperas." },
    printed: { name: "Original", summary: "Por turnos, una tirada cada vez." },
    twoVsTwo: { name: "2 VS 2", summary: "Dos equipos. Tu tirada puede servirle a tu pareja." },
    pubBox: { name: "De taberna", summary: "Nueve fichas. Tira hasta atascarte." },
  },
  variants: {
    twoVsTwo: { name: "2 VS 2", summary: "Dos equipos. La tirada que no te sirve va al tablero de tu pareja." },
    lucky: { name: "Lucky", summary: "Cierra la ficha de la suma, o las fichas que marca cada dado." },
    even: { name: "Even", summary: "Solo 2, 4, 6, 8 y 10. Una suma impar no cierra nada." },
    odds: { name: "Odds", summary: "Solo 1, 3, 5, 7 y 9." },
    easyPeasy: { name: "Easy Peasy", summary: "Solo las fichas del 1 al 7." },
    threeExtreme: { name: "3 Extreme", summary: "Solo las fichas del 4 al 10." },
    nine: { name: "Nueve fichas", summary: "Del 1 al 9, como en la caja tradicional." },
    twelve: { name: "Doce fichas", summary: "Del 1 al 12, con un tablero por persona y sin equipos." },
    unluckySeven: { name: "Unlucky Number 7", summary: "No hay ficha 7, y sacar un 7 te deja fuera de la ronda." },
    sevenToGo: { name: "7 TO GO", summary: "En cada ronda, no cierras nada hasta que los dados sumen 7." },
    lordOfTheBoard: { name: "Lord of the Board", summary: "Dos tableros por persona, y puedes combinarlos." },
    goGo: { name: "GO GO", summary: "Nadie queda fuera. Cierra todo con el mínimo de tiradas." },
    timeAttack: {
      name: "Time Attack",
      summary: "Todos a la vez, y nadie queda fuera. Cierra todo en el menor tiempo.",
    },
  },
  basic: { name: "Basic", summary: "Las fichas del 1 al 10." },
  variantGroups: { tiles: "Fichas", dice: "Dados", format: "Tableros", goal: "Objetivo" },
  readings: {
    sevenWasted: "No hay ficha 7, y sacar un 7 es una tirada perdida.",
    oneTryForSeven: "Si tu primera tirada de la ronda no es un 7, quedas fuera.",
    eitherBoard: "Dos equipos. Cada tirada va a tu tablero o al de tu pareja.",
  },
  options: {
    turns: {
      label: "Orden de juego",
      about: "Tirada a tirada caben 4. De otro modo caben 30, u 8 en Lord of the Board; en 2 VS 2, siempre 4.",
      values: { roll: "Tirada a tirada", whole: "Hasta fallar", together: "Todos a la vez" },
    },
    rounds: {
      label: "Rondas",
      about: "Sus resultados se suman. GO GO y Time Attack tienen una, salvo que elijas más.",
    },
    reopen: {
      label: "Rescate con dobles",
      about: "Si te atascas con dobles, puedes reabrir la ficha de la suma y seguir. Con 6+6 eliges las fichas.",
      values: { standard: "6+6 reabre 12", generous: "6+6 hasta 12", off: "Sin rescate" },
    },
    dicenEndsRound: {
      label: "Tras un DICEN",
      about: `Si termina la ronda, quienes siguen en juego se anotan sus fichas abiertas, más ${DICEN_PENALTY}.`,
      values: { false: "El resto sigue", true: "Fin de ronda" },
    },
    oddTotals: {
      label: "Suma impar",
      about: "En Even. Si te deja fuera, la mitad de las rondas terminan en la primera tirada.",
      values: { out: "Te deja fuera", skip: "Tirada perdida" },
    },
    unluckySeven: {
      label: "Sacar un 7",
      about: "En Unlucky Number 7. Si solo pierdes la tirada, es más fácil que el juego básico.",
      values: { out: "Te deja fuera", skip: "Tirada perdida" },
    },
    sevenToGo: {
      label: "Intentos para el 7",
      about: "En 7 TO GO. Con un solo intento, cinco de cada seis quedan fuera a la primera.",
      values: { retry: "Sin límite", out: "Solo uno" },
    },
    partnerBoard: {
      label: "Tablero de tu pareja",
      about: "En 2 VS 2: cuándo puedes jugar una tirada en él y no en el tuyo.",
      values: { whenStuck: "Si te atascas", always: "Siempre" },
    },
  },
  odds: {
    throws: (throws) => `Con juego perfecto, cerrar todo lleva ${estimate(throws)} tiradas en promedio.`,
    points: (points, dicenChance) =>
      `Con juego perfecto, una ronda promedia ${estimate(points)} puntos y la probabilidad de DICEN es del ${percent(dicenChance, 1)}.`,
  },
};
