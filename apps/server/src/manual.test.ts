import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";

const ROOT = new URL("../../../", import.meta.url);

const within = (folder, name) => readdirSync(new URL(folder, ROOT)).map((each) => `${folder}${each}${name}`);

const PAGES = ["README.md", "CHANGELOG.md", "bench/README.md", "apps/web/e2e/README.md", ...within("docs/", "")]
  .concat(within("apps/", "/README.md"), within("packages/", "/README.md"))
  .filter((path) => path.endsWith(".md") && existsSync(new URL(path, ROOT)));

const read = (path) => readFileSync(new URL(path, ROOT), "utf8");

const anchorsIn = (text) =>
  [...text.matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

it.each(PAGES)("%s links only to what is there", (page) => {
  const targets = [...read(page).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(
    ([, to]) => new URL(to, new URL(page, ROOT)),
  );
  const isDead = (url) =>
    !existsSync(url) || (url.hash && !anchorsIn(readFileSync(url, "utf8")).includes(url.hash.slice(1)));
  expect(targets.filter(isDead).map(String)).toEqual([]);
});

const NOT_EVERYWHERE = {
  "a variable before a command": /^\w+=\S* /,
  "what Windows PowerShell lacks, or takes away": /&&|\$\(|'\{|^npm .* -- /,
  "a name that the registry has not from us": /\b(npx|exec|install) (-\S+ )*dice-night(\s|$)/,
  "what npm 12 refuses": /install git\+/,
};

it.each(Object.entries(NOT_EVERYWHERE))("shows no command with %s", (_what, pattern) => {
  const commands = PAGES.flatMap((page) => [...read(page).matchAll(/```sh\n(.*?)```|```.*?```|`([^`]+)`/gs)]).flatMap(
    ([, block, inline]) => (block ?? inline ?? "").split("\n"),
  );
  expect(commands).toContain("npm start");
  expect(commands.filter((command) => pattern.test(command))).toEqual([]);
});
