/** No vowels, so that no code spells a word, and nothing that passes for a digit or another letter (L, Q, V, Y). */
export const CODE_LETTERS = "BCDFGHJKMNPRSTWXZ";

export const MIN_CODE_LENGTH = 4;

export const MAX_CODE_LENGTH = 8;

const CODE = new RegExp(`^[A-Za-z]{${MIN_CODE_LENGTH},${MAX_CODE_LENGTH}}$`);

/** The code in capitals, or null where the text has not the shape of one. */
export const readCode = (text: string): string | null => (CODE.test(text) ? text.toUpperCase() : null);
