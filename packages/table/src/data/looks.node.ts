import { likeness } from "@dice-night/protocol";
import unhomoglyph from "unhomoglyph";

/** Ignorable to Unicode, but most fonts leave a gap for them. */
const HANGUL_FILLERS = /[\u115f\u1160\u3164\uffa0]/g;

/** After Unicode's security report (UTS 39): each letter is replaced by the one that it can be taken for. */
const skeleton = (name: string): string => likeness(unhomoglyph(name.normalize("NFD")));

/**
 * The ways in which a name can be read, with Unicode's list of confusable letters. Case is dropped both before and
 * after that list is used, since a capital can look like another letter than its small one does.
 */
export function looksOf(name: string): string[] {
  const plain = likeness(name);
  return [plain, skeleton(plain), skeleton(name.replace(HANGUL_FILLERS, " "))];
}
