/** No vowels, so that no code spells a word, and nothing that passes for a digit or another letter (L, Q, V, Y). */
export const CODE_LETTERS = "BCDFGHJKMNPRSTWXZ";

export const MIN_CODE_LENGTH = 4;

export const MAX_CODE_LENGTH = 8;

const CODE = new RegExp(`^[A-Za-z]{${MIN_CODE_LENGTH},${MAX_CODE_LENGTH}}$`);

/** The code in capitals, or null where the text has not the shape of one. */
export const readCode = (text: string): string | null => (CODE.test(text) ? text.toUpperCase() : null);

const HIDDEN = "••••";

/** The two Hangul fillers count as letters, but cannot be seen. */
const GAP = /(?:[^\p{L}\p{N}]|[\u115f\u1160])*/u.source;

/** The key in a table's link. */
const KEY = /((?:invite|seat)=)[\w-]+/g;

/**
 * Hides a table's code in a text: in any case, in styled letters, and with anything but letters and digits between. A
 * link's key goes with it.
 */
export function withoutCode(text: string, code: string): string {
  const letters = readCode(code);
  if (letters === null) return text;
  const plain = text.normalize("NFKC");
  const hidden = plain
    .replace(new RegExp([...letters].join(GAP), "giu"), HIDDEN)
    .replace(KEY, (_key, name) => `${name}${HIDDEN}`);
  return hidden === plain ? text : hidden;
}
