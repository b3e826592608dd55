import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseSync, Visitor } from "vite";
import { expect, it } from "vitest";

/** The strings that the files of a folder spell out, with each file's name. */
function stringsIn(folder, pattern) {
  const root = join(import.meta.dirname, folder);
  const names = readdirSync(root, { recursive: true }).filter((name) => pattern.test(name));
  return names.flatMap((name) => {
    const found = [];
    new Visitor({
      Literal: ({ value }) => typeof value === "string" && found.push([value, name]),
      TemplateElement: ({ value }) => found.push([value.cooked, name]),
    }).visit(parseSync(name, readFileSync(join(root, name), "utf8")).program);
    return found;
  });
}

const CLASS = /(?<=(?:^|[\s(,>\]])(?:a|button|div|li|p|span)?(?:\.[a-z][a-z\d-]*)*\.)[a-z][a-z\d-]*/g;

const FILE_ENDINGS = ["css", "gz", "js", "png"];

// A test that something is gone, or that all of a kind are right, would pass for ever on a class that was renamed.
it("lets no test of the page look for a class that the page never sets", () => {
  const set = new Set(stringsIn(".", /^(?!text\b).*(?<!\.test)\.tsx?$/).flatMap(([words]) => words.split(" ")));
  const sought = ["../e2e", "../test"]
    .flatMap((folder) => stringsIn(folder, /\.ts$/))
    .flatMap(([selector, file]) => (selector.match(CLASS) ?? []).map((name) => ({ name, file })));
  expect(sought).toContainEqual(expect.objectContaining({ name: "podium" }));
  expect(sought.filter(({ name }) => !set.has(name.replace(/\d+$/, "")) && !FILE_ENDINGS.includes(name))).toEqual([]);
});
