import { type Route, readCode, routeOf } from "@dice-night/protocol";

interface TypedAddress {
  readonly route: Route;
  /** With the link's fragment, which can hold the key to a table or a seat. */
  readonly path: string;
}

/** Where someone wants to go by a code in any case and with stray spaces, or by a pasted link. */
export function readTypedAddress(typed: string): TypedAddress | null {
  const [, linkPath, fragment = ""] = /[^\s/]+(\/[^\s?#]*)[^\s#]*(#\S*)?/.exec(typed.replace(/\w+:\/\//, "")) ?? [];
  const withoutPunctuation = (part: string) => part.replace(/[.,!)]+$/, "");
  const code = readCode(typed.normalize("NFKC").replace(/[\s-]/g, "")) ?? "";
  // Two slashes in front would name another host.
  const path = withoutPunctuation(linkPath ?? `/${code}`).replace(/^[/\\]+/, "/");
  const route = routeOf(path);
  return route.page === "home" || route.page === "missing"
    ? null
    : { route, path: path + withoutPunctuation(fragment) };
}
