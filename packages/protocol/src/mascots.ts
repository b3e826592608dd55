import { isPlainObject, itemAt, type Seat } from "@dice-night/engine";

/** More than a table has seats, so that each seated player has their own. */
export const ANIMALS = [
  ...["fox", "octopus", "frog", "owl", "whale", "bee", "lion", "raccoon"],
  ...["unicorn", "turtle", "penguin", "crab", "rabbit", "koala", "butterfly", "bear"],
  ...["dog", "cat", "panda", "tiger", "monkey", "pig", "mouse", "chick"],
  ...["parrot", "hedgehog", "ladybird", "dolphin", "elephant", "giraffe", "snail", "dinosaur"],
] as const;

export const COLOURS = ["amber", "coral", "green", "violet", "sky", "pink", "lemon", "teal"] as const;

export type Animal = (typeof ANIMALS)[number];

export type Colour = (typeof COLOURS)[number];

/** What stands for a player on every screen. */
export interface Mascot {
  animal: Animal;
  colour: Colour;
}

export const mascotOfSeat = (seat: Seat): Mascot => ({
  animal: itemAt(ANIMALS, seat % ANIMALS.length),
  colour: itemAt(COLOURS, seat % COLOURS.length),
});

/** For a file, or a player who has yet to sit: a part that is missing or unknown is the seat's. */
export function readMascot(input: unknown, seat: Seat): Mascot {
  const given = isPlainObject(input) ? input : {};
  const usual = mascotOfSeat(seat);
  return {
    animal: ANIMALS.find((animal) => animal === given.animal) ?? usual.animal,
    colour: COLOURS.find((colour) => colour === given.colour) ?? usual.colour,
  };
}
