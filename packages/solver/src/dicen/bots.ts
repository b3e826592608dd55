import { type Seat, sum } from "@dice-night/engine";
import { type DicenIntent, type DicenPosition, dicen, type Tile } from "@dice-night/engine/dicen";
import { highest } from "../choices.ts";
import { waysTo } from "./rolls.ts";
import { casualLiking } from "./styles.ts";

/** Rolls the dice that are likelier to fit, so that every race ends; takes any rescue; closes the tiles it likes. */
const botThatLikes =
  (liking: (tiles: readonly Tile[]) => number) =>
  (position: DicenPosition, seat: Seat): DicenIntent => {
    const intents = dicen.intents(position, seat);
    return highest(intents, (intent) => {
      if (intent.type === "roll") return intents.length > 1 ? sum(waysTo("close", position, seat, intent.count)) : 0;
      return intent.type === "stop" ? -Infinity : liking(intent.tiles) * (intent.type === "close" ? 1 : -1);
    });
  };

/** Flips as many tiles as it can, which is fun and leaves the hard ones. */
export const easy = botThatLikes((tiles) => tiles.length);

/** High tiles first; and low ones are the ones to reopen. */
export const casual = botThatLikes((tiles) => casualLiking(tiles.map(([, number]) => number)));
