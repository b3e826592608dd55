import { CODE_LETTERS, type Route, readCode } from "@dice-night/protocol";
import { pathOf, routeOf } from "../site/paths.ts";

interface TypedAddress {
  readonly route: Route;
  /** A link's, which can hold the key to a table or a seat. */
  readonly fragment: string;
}

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

const LINK = /[^\s/]+(\/[^\s?#]*)[^\s#]*(#[\w=-]+)?/;

const OF_CODE_LETTERS = new RegExp(`^[${CODE_LETTERS}]+$`, "i");

/** A code has no vowels, which tells it from the words around it. One that is mistyped is taken only by itself. */
function codeIn(text: string): string | undefined {
  const words = text.match(/[\p{L}\p{N}]+/gu) ?? [];
  const parts = words.filter((word) => OF_CODE_LETTERS.test(word));
  const inCapitals = parts.filter((part) => part === part.toUpperCase());
  return [...inCapitals, ...parts, parts.join(""), words.join("")].find(readCode);
}

/** Where someone wants to go by whatever they typed or pasted: a link, or a code with anything around or within it. */
export function readTypedAddress(typed: string): TypedAddress | null {
  const text = typed.normalize("NFKC").replace(INVISIBLE, "");
  const [, linkPath, fragment = ""] = LINK.exec(text.replace(/\w+:\/\//, "")) ?? [];
  const isSomewhere = ({ page }: Route) => page !== "home" && page !== "missing";
  const linked = routeOf(linkPath ?? "");
  if (isSomewhere(linked)) return { route: linked, fragment };
  const route = routeOf(pathOf({ page: "table", code: codeIn(text.replace(/\S*:\/\/[^\s/]*/, "")) ?? "" }));
  return isSomewhere(route) ? { route, fragment } : null;
}
