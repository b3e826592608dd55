import type { Catalogue } from "../index.ts";
import { number } from "./grammar.ts";

export const tenThousandRules: Catalogue["tenThousandRules"] = {
  name: "Diez Mil",
  tagline: "Tienta a la suerte",
  presets: {
    printed: { name: "Original", summary: "Cinco dados. Hereda lo que dejó el turno anterior." },
    quick: { name: "Rápido", summary: `El mismo juego, a ${number(4000)}.` },
    farkle: { name: "Farkle", summary: "Seis dados, con tres pares y dos tríos." },
    sixDice: { name: "Clásico de seis", summary: `Tres unos valen ${number(1000)}, y tres pares, 750.` },
  },
  options: {
    dice: { label: "Dados", about: "Con seis, la escalera es solo del 1 al 6, y cinco unos no ganan al instante." },
    target: { label: "Meta de puntos", about: "Cuando alguien llega, los demás tienen un último turno." },
    opening: { label: "Mínimo para entrar", about: "Lo que necesitas para plantarte por primera vez." },
    minimum: {
      label: "Mínimo para plantarse",
      about: "Lo que necesitas cada vez que te plantas, contando lo heredado.",
    },
    inherit: {
      label: "Quién puede heredar",
      about: "Si te plantas, quien te sigue puede tirar los dados que sobran, partiendo de los puntos de tu turno.",
      values: { anyone: "Cualquiera", onBoard: "Quien ya entró", off: "Nadie" },
    },
    hotDice: {
      label: "Si todos puntúan",
      about: "Al apartar el último dado, los recuperas todos y conservas los puntos del turno.",
      values: { may: "Puedes parar", must: "Debes seguir" },
    },
    tripleOnes: { label: "Tres unos valen", about: "Con 300, son solo tres unos sueltos." },
    ofAKind: {
      label: "Cuatro o más iguales",
      about: `Cada dado después del tercero duplica el valor, o suma otra vez el del trío. Fijo: cuatro valen ${number(1000)}; cinco, ${number(2000)}, y seis, ${number(3000)}.`,
      values: { double: "Duplica", add: "Suma", flat: "Fijo" },
    },
    flush: { label: "La escalera vale", about: "Todos los dados seguidos, en una sola tirada." },
    threePairs: {
      label: "Tres pares valen",
      about: "Con seis dados. Los pares pueden repetir número.",
      values: { 0: "Nada" },
    },
    twoTriples: {
      label: "Dos tríos valen",
      about: "Con seis dados. Pueden repetir número.",
      values: { 0: "Por separado" },
    },
  },
  odds: (points) => `Con juego perfecto, un turno promedia ${number(points)} puntos.`,
};
