import { readCode } from "@dice-night/protocol";
import { routeOf } from "../../routes.ts";

/** The table that someone means by a code in any case and with stray spaces, or by a pasted link. */
export function readTypedCode(typed: string): string | null {
  const [, linkPath] = /[^\s/]+(\/[^\s?#]*)/.exec(typed.replace(/\w+:\/\//, "")) ?? [];
  if (linkPath === undefined) return readCode(typed.normalize("NFKC").replace(/[\s-]/g, ""));
  const route = routeOf(linkPath.replace(/[.,!)]+$/, ""));
  return "code" in route ? route.code : null;
}
