import type { Catalogue } from "../index.ts";
import { Owned, percent } from "./grammar.ts";

export const turningRoll: Catalogue["turningRoll"] = {
  title: (roller, dice) => ["Het keerpunt: ", roller.mine ? `jouw ${dice}` : `${dice} van ${roller.name}`],
  swing: (winner, from, to) =>
    `${Owned(winner ?? { name: "de winnaars" }, "winkans")} steeg van ${percent(from)} naar ${percent(to)}`,
};

export const par: Catalogue["par"] = {
  above: (games, of) => `Beter dan ${games} op de ${of} goed gespeelde spellen`,
  level: "Even goed als een goed gespeeld spel",
  below: (games, of) => `Goed spel doet het ${games} op de ${of} keer beter`,
};
