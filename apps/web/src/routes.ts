import { readCode } from "@dice-night/protocol";

export type Route =
  | { page: "home" | "missing" }
  | { page: "table" | "tv"; code: string }
  | { page: "replay"; id: string | undefined }
  | { page: "rules"; game: string | undefined };

export function routeOf(path: string): Route {
  const [first, second] = path.split("/").filter(Boolean);
  if (first === undefined) return { page: "home" };
  if (first === "games") return { page: "replay", id: second };
  if (first === "rules") return { page: "rules", game: second };
  const code = readCode(first);
  if (code === null) return { page: "missing" };
  return { page: second?.toLowerCase() === "tv" ? "tv" : "table", code };
}
