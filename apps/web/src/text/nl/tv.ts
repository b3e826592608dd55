import type { Catalogue } from "../index.ts";
import { number } from "./grammar.ts";

export const tv: Catalogue["tv"] = {
  title: "Tv",
  newTable: "Open een nieuwe tafel",
  newTableHow: "De eerste telefoon die meedoet, wordt host.",
  orCode: "Of toon een tafel die al open is.",
  letters: "Letters",
  erase: "Wis",
  show: "Toon",

  joinAt: (host) => `Doe mee op ${host}`,
  hideCode: "Verberg code",
  showCode: "Toon code",
  mute: "Geluid uit",
  unmute: "Geluid aan",
  gameOfEvening: (count) => `Spel ${number(count)} van de avond`,
  waiting: "Wachten op spelers",
  firstHosts: "Wie het eerst meedoet, wordt host",
};
