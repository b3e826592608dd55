import type { Catalogue } from "../index.ts";
import { number } from "./grammar.ts";

export const tv: Catalogue["tv"] = {
  title: "TV",
  newTable: "Neuen Tisch eröffnen",
  newTableHow: "Das erste Handy am Tisch leitet das Spiel.",
  orCode: "Oder zeige einen Tisch, den es schon gibt.",
  letters: "Buchstaben",
  erase: "Löschen",
  show: "Zeigen",

  joinAt: (host) => `Mitspielen auf ${host}`,
  hideCode: "Code aus",
  showCode: "Code zeigen",
  mute: "Ton aus",
  unmute: "Ton an",
  gameOfEvening: (count) => `${number(count)}. Spiel des Abends`,
  waiting: "Warten auf Mitspieler",
  firstHosts: "Wer zuerst kommt, leitet das Spiel",
};
