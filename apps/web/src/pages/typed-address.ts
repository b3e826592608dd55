import { CODE_LETTERS, type Route, readCode } from "@dice-night/protocol";
import { pathOf, routeOf } from "../site/paths.ts";

interface TypedAddress {
  readonly route: Route;
  /** A link's, which can hold the key to a table or a seat. */
  readonly fragment: string;
}

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** Its path and fragment. A host has a scheme before it, or else a dot or a port, which "and/or" and a date have not. */
const LINK = /^[^/]*(?::\/\/[^/]+|[.:][\w-]+)(\/[^?#]*)[^#]*(#[\w=-]+)?/;

const HOST = /^[^/]*:\/\/[^/]*/;

const KEY = /#(?:invite|seat)=[\w-]+/;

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
  const words = text.split(/\s+/);
  const linked = words.map((word) => {
    const [, path = "", fragment = ""] = LINK.exec(word) ?? [];
    return { route: routeOf(path), fragment };
  });
  const code = codeIn(words.map((word) => word.replace(HOST, "").replace(KEY, "")).join(" ")) ?? "";
  const coded = { route: routeOf(pathOf({ page: "table", code })), fragment: KEY.exec(text)?.[0] ?? "" };
  return [...linked, coded].find(({ route: { page } }) => page !== "home" && page !== "missing") ?? null;
}
