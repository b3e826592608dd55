import type { Catalogue } from "../index.ts";
import { de, object, percent } from "./grammar.ts";

export const turningRoll: Catalogue["turningRoll"] = {
  title: (roller, dice) => ["Le tournant\u00a0: ", roller.mine ? `ton ${dice}` : `le ${dice} ${de(roller.name)}`],
  swing: (winner, from, to) =>
    `${winner?.mine ? "Tes chances" : `Les chances ${winner ? de(object(winner)) : "des vainqueurs"}`} passent de ${percent(from)} à ${percent(to)}`,
};

export const par: Catalogue["par"] = {
  above: (games, of) => `Mieux que ${games} parties bien jouées sur ${of}`,
  level: "Au niveau d’une partie bien jouée",
  below: (games, of) => `En jouant bien, on fait mieux ${games} fois sur ${of}`,
};
