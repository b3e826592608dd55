// Holds the source to its layers. Between packages, each package.json does that.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

/** The page's folders, each with what it may import beside itself, site/ and the packages. */
const PAGE = {
  site: [],
  text: [],
  days: [],
  links: ["days", "storage"],
  storage: ["days", "text/languages"],
  channel: ["storage"],
  ui: ["text"],
  show: ["text", "ui", "storage"],
  app: ["text", "ui", "storage"],
  games: ["text", "ui", "storage", "show"],
  pages: ["text", "ui", "storage", "show", "days", "links", "channel", "app", "games"],
};

/** What only some files may import: the imported path, who may, and the rule. */
const RESERVED = [
  [
    /colyseus|protocol\/schema/,
    /server\/src\/room\/|channel\/online\/|protocol\/src\/schema/,
    "Colyseus stays in room/, channel/online/ and the schema",
  ],
  [
    /\/(dicen|ten-thousand)(\/|$)/,
    /\/(dicen|ten-thousand|text)\/|\/(games|scorers|solvers)\.ts$|web\/src\/games\/[^/]+$/,
    "Only a game's own folders, and the lists of games, know which game it is",
  ],
  [/\/text\/\w+\//, /\/text\//, "Only the catalogue knows one language"],
];

const partsOf = (path) => /^apps\/web\/src\/((\w+)\/(?:([\w-]+)\/)?.*)/.exec(path)?.slice(1) ?? [];

function ruleBrokenBy(file, target, isRelative) {
  const [, , rule] = RESERVED.find(([path, users]) => path.test(target) && !users.test(file)) ?? [];
  if (rule || !isRelative) return rule;
  const rootOf = (path) => path.split("/", 2).join();
  if (rootOf(file) !== rootOf(target) && !target.endsWith("package.json")) return "Import another package by its name";
  const [[, layer, page], [path, targetLayer, targetPage]] = [partsOf(file), partsOf(target)];
  if (!layer) return undefined;
  if (layer !== targetLayer)
    return ["site", ...PAGE[layer]].some((allowed) => path?.startsWith(allowed))
      ? undefined
      : `${layer}/ may import only ${PAGE[layer].join(", ") || "the packages"}`;
  return layer === "pages" && targetPage && ![page, "table"].includes(targetPage)
    ? "A page builds on no other page but the table's"
    : undefined;
}

const sources = ["apps", "packages"]
  .flatMap((group) => readdirSync(group).map((name) => `${group}/${name}/src`))
  .flatMap((root) => readdirSync(root, { recursive: true }).map((name) => `${root}/${name.replaceAll("\\", "/")}`))
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file));

for (const file of sources) {
  for (const [, name] of readFileSync(file, "utf8").matchAll(/(?:\bfrom |\bimport |\bimport\()"([^"]+)"/g)) {
    const isRelative = name.startsWith(".");
    const rule = ruleBrokenBy(file, isRelative ? posix.join(file, "..", name) : name, isRelative);
    if (!rule) continue;
    console.error(`${file} imports ${name}. ${rule}.`);
    process.exitCode = 1;
  }
}
