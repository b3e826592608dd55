import type { Catalogue } from "../index.ts";
import { percent } from "./grammar.ts";

export const turningRoll: Catalogue["turningRoll"] = {
  title: (roller, dice) => ["Der Wendepunkt: ", roller.mine ? `dein Wurf ${dice}` : `${dice} von ${roller.name}`],
  swing: (winner, from, to) =>
    `${winner?.mine ? "Deine Siegchance" : `Die Siegchance ${winner ? `von ${winner.name}` : "der Besten"}`} stieg von ${percent(from)} auf ${percent(to)}`,
};

export const par: Catalogue["par"] = {
  above: (games, of) => `Besser als ${games} von ${of} gut gespielten Partien`,
  level: "So gut wie eine gut gespielte Partie",
  below: (games, of) => `Gutes Spiel ist in ${games} von ${of} Partien besser`,
};
