import type { Catalogue } from "../index.ts";

export const rules: Catalogue["rules"] = {
  howToPlay: "¿Cómo quieres jugar?",
  presets: "Modos de juego",
  facts: (minSeats, maxSeats, minutes) =>
    `${minSeats === maxSeats ? minSeats : `${minSeats}–${maxSeats}`} jugadores${minutes ? ` · ${minutes}\u00a0min` : ""}`,
  ownMix: "A tu manera",
  variantsAndHouseRules: "Variantes y reglas de la casa",
  variants: "Variantes",
  houseRules: "Reglas de la casa",
  variantsHow: "Al principio solo está Basic. Las variantes se combinan; si dos chocan, una desactiva la otra.",
  marks: { default: "Por defecto", notPrinted: "No está en las reglas originales" },
  defaultIs: (value) => `Por defecto: ${value}.`,
  notInRange: (min, max, step, standing) =>
    `Escribe un número de ${min} a ${max}, de ${step} en ${step}. Sigue siendo ${standing}.`,
  setting: (label, value) => `${label}: ${value}`,
  asPrinted: (value) => `(original: ${value})`,
  differences: "Qué cambia esta mesa de las reglas originales",
  noDifferences: "Las reglas de siempre.",
  atThisTable: (differences) => `En esta mesa: ${differences.join(" · ")}`,

  ours: "Nuestras reglas",
  oursHow: "Guarda estas reglas como tarjeta en este dispositivo y comparte un enlace que abre una mesa con ellas.",
  nameThem: "Un nombre para estas reglas",
  saved: (name) => `Guardadas como «${name}».`,
  taken: (name) => `Ya tienes otras reglas llamadas «${name}». Elige otro nombre o reemplázalas.`,
  replace: "Reemplazarlas",
  deleteSure: "Borrarlas",
  opened: (name) => `Esta mesa juega con las reglas «${name}».`,
  damaged: "Este enlace está dañado, quizá incompleto. Pídelo otra vez y ábrelo entero.",
  unknownRules: "Este enlace trae reglas que esta versión de Dice Night no conoce.",

  pageTitle: (game) => `Cómo jugar a ${game}`,
  games: "Juegos",
  span: (min, max) => `de ${min} a ${max}`,
  values: (values) => `Opciones: ${values}.`,
};
