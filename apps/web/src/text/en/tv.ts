import { number } from "./grammar.ts";

export const tv = {
  title: "TV",
  newTable: "Open a new table",
  newTableHow: "The first phone to join will host it.",
  orCode: "Or show a table that is open already.",
  letters: "Letters",
  erase: "Erase",
  show: "Show it",

  joinAt: (host: string) => `Join at ${host}`,
  hideCode: "Hide code",
  showCode: "Show code",
  mute: "Mute",
  unmute: "Sound on",
  gameOfEvening: (count: number) => `Game ${number(count)} of the evening`,
  waiting: "Waiting for players",
  firstHosts: "The first to join will host",
};
