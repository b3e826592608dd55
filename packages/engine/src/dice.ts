/** The faces of one roll, each 1 to 6. */
export type Dice = readonly number[];

export const FACES = [1, 2, 3, 4, 5, 6] as const;

export const MAX_DICE = 6;
