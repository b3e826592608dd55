import type { Catalogue } from "../index.ts";
import { number } from "./grammar.ts";

const named = (field: string) => `«${field}»`;

const span = (min: number, max: number) => (min === max ? number(min) : `${number(min)} a ${number(max)}`);

const KINDS = {
  number: "un número",
  string: "texto",
  boolean: "true o false",
  Array: "una lista",
  Object: "un objeto",
};

export const files: Catalogue["files"] = {
  textAround: "Este archivo tiene otro texto. Borra todo lo que hay antes de la primera llave y después de la última.",
  anExport: "Este archivo se exportó desde «Tus partidas». Ve allí y elige «Importar».",
  newerFormat: "Puede que este archivo necesite un Dice Night más nuevo. Recarga la página y prueba otra vez.",
  notText: "Este archivo no es texto UTF-8. Si lo editaste, guárdalo otra vez como UTF-8.",
  unreadable: "No se pudo leer este archivo.",
  tooLarge: (megabytes) =>
    `Este archivo es demasiado grande: una partida guardada ocupa ${number(megabytes)} MB como mucho.`,
  damagedMove: (move) => `La jugada ${number(move)} de esta partida está dañada.`,
  afterTheEnd: (move) => `La jugada ${number(move)} es posterior al final de la partida.`,
  outOfTurn: (move, name) => `En la jugada ${number(move)}, ${name} juega fuera de turno.`,
  illegalMove: (move, name) => `En la jugada ${number(move)}, ${name} incumple las reglas.`,
  oneGame: "Ese archivo tiene una sola partida. Usa «Abrir partida guardada».",
  damagedEntry: (entry) => `El apunte ${number(entry)} de esta hoja está dañado.`,
  within: (part) => `El fallo está en ${named(part)}.`,
  flaws: {
    missing: (field) => `Falta ${named(field)}.`,
    clash: (field, other) => `${named(field)} no es compatible con ${named(other)}.`,
    unknown: (field, found) => `${named(field)} contiene ${found}, que esta versión no conoce.`,
    list: (field, min, max) => `${named(field)} debe ser una lista de longitud ${span(min, max)}.`,
    numberAsText: (field, found) => `${named(field)} es el texto ${found}, pero debe ser un número, sin comillas.`,
    whole: (field, found, min, max, step) =>
      `${named(field)} es ${found}, pero debe ser un número entero de ${number(min)} a ${number(max)}${step > 1 ? `, en pasos de ${number(step)}` : ""}.`,
    kind: (field, found, kind) => `${named(field)} es ${found}, pero debe ser ${KINDS[kind]}.`,
    oneOf: (field, found, values) => `${named(field)} es ${found}, pero solo puede ser: ${values.join(", ")}.`,
    other: (field, found) => `${named(field)} no puede ser ${found}.`,
  },
};
