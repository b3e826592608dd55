import { readCode } from "./code.ts";

/** The pages, as the server and the page both read an address. */
export type Route =
  | { page: "home" | "missing" | "new" | "pickTable" | "yourGames" | "challenge" }
  | { page: "table" | "tv"; code: string }
  | { page: "play" | "rules"; game?: string | undefined }
  | { page: "daily"; date?: string | undefined }
  | { page: "review" | "pad"; id?: string | undefined };

/** The first part of each named page's path. */
const NAMES = {
  new: "new",
  pickTable: "tv",
  yourGames: "your-games",
  challenge: "challenge",
  daily: "daily",
  review: "games",
  rules: "rules",
  play: "play",
  pad: "pad",
} as const;

/** What a chat app takes for part of a link: the sentence's punctuation, and escaped quotes or invisible characters. */
const LEFTOVERS = /(?:[^\w%-]|%[\da-f]{2})+$/i;

/** Longer than any page's, and short enough to be searched from every place. */
const MAX_PATH_LENGTH = 200;

/** Named pages come first: only another word of letters is a table's code. */
export function routeOf(path: string): Route {
  if (path.length > MAX_PATH_LENGTH) return { page: "missing" };
  const [first, second, ...rest] = path.replace(LEFTOVERS, "").split("/").filter(Boolean);
  if (first === undefined || first === "index.html") return { page: "home" };
  if (rest.length > 0) return { page: "missing" };
  const page = (Object.keys(NAMES) as (keyof typeof NAMES)[]).find((each) => NAMES[each] === first.toLowerCase());
  if (page === "daily") return { page, date: second };
  if (page === "review" || page === "pad") return { page, id: second };
  if (page === "rules" || page === "play") return { page, game: second };
  if (page) return second === undefined ? { page } : { page: "missing" };
  const code = readCode(first);
  if (code === null) return { page: "missing" };
  if (second === undefined) return { page: "table", code };
  return second.toLowerCase() === "tv" ? { page: "tv", code } : { page: "missing" };
}

export function pathOf(route: Route): string {
  if ("code" in route) return route.page === "tv" ? `/${route.code}/tv` : `/${route.code}`;
  const { page, ...details } = route;
  if (page === "home" || page === "missing") return "/";
  return ["", NAMES[page], ...Object.values(details).filter(Boolean)].join("/");
}
