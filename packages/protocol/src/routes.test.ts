import { expect, it } from "vitest";
import { pathOf, routeOf } from "./routes.ts";

it.each([
  "/",
  "/KWMP",
  "/KWMP/tv",
  "/tv",
  "/new",
  "/your-games",
  "/challenge",
  "/daily",
  "/daily/2027-01-01",
  "/games",
  "/games/aB_1",
  "/pad",
  "/pad/aB_1",
  "/rules",
  "/rules/dicen",
  "/play/tenThousand",
])("writes the route of %s as that path", (path) => {
  expect(pathOf(routeOf(path))).toBe(path);
});

it("reads a code in any case, but no page's name as one", () => {
  const pages = ["/kwmp/", "/Daily", "/new/more", "/KWMP/tv/more", "/no-such-page"].map((path) => routeOf(path).page);
  expect(pages).toEqual(["table", "daily", "missing", "missing", "missing"]);
});

it.each([".", "!", ").", "/.", ",", "%22", "%E2%80%8B", "%E2%80%A6", "*"])("passes over %s at a link's end", (end) => {
  for (const path of ["/KWMP", "/KWMP/tv", "/games/aB_1-", "/daily"]) expect(pathOf(routeOf(path + end))).toBe(path);
});
