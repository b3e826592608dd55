import { LIMITS } from "./limits.ts";
import type { TextFault } from "./refusals.ts";

/** Control characters, line breaks, lone surrogates and direction overrides. */
const FORBIDDEN = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;
const VISIBLE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}\p{M}\p{Cf}\u2800]/u;

/** The longest joined emoji takes 15 UTF-16 units; anything longer is a pile of accents. */
const MAX_UNITS_PER_CHARACTER = 16;

let segmenter: Intl.Segmenter | undefined;

/** Characters as people count them. */
export function characters(text: string): string[] {
  if (!Intl.Segmenter) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

export function textFault(text: string, maxLength: number): TextFault | null {
  if (text.length > maxLength * MAX_UNITS_PER_CHARACTER) return "tooLong";
  if (FORBIDDEN.test(text)) return "forbidden";
  if (!VISIBLE.test(text)) return "blank";
  const shown = characters(text);
  return shown.length > maxLength || shown.some(({ length }) => length > MAX_UNITS_PER_CHARACTER) ? "tooLong" : null;
}

/** Shown as a gap or not at all, yet neither white space nor ignorable to Unicode. */
const BLANKS = /[\u2800\ufffc\u{1d159}]/gu;

/** What is left of a name without its case, its styled letters and all that cannot be seen. */
export const likeness = (name: string): string =>
  name
    .normalize("NFKC")
    .replace(/[\p{Default_Ignorable_Code_Point}\ufff9-\ufffb]/gu, "")
    .replace(BLANKS, " ")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();

export const looksLike = (name: string, other: string): boolean => likeness(name) === likeness(other);

/** A second "Sam" becomes "Sam 2". Two names are alike where they have one of their `looks` in common. */
export function distinctName(
  name: string,
  taken: readonly string[],
  looks = (each: string): string[] => [likeness(each)],
): string {
  const used = new Set(taken.flatMap((each) => looks(each)));
  let candidate = name;
  for (let number = 2; looks(candidate).some((look) => used.has(look)); number++) {
    const suffix = ` ${number}`;
    candidate =
      characters(name)
        .slice(0, LIMITS.nameLength - suffix.length)
        .join("") + suffix;
  }
  return candidate;
}
