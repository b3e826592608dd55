import { defineConfig } from "vitest/config";
import { saySkipped } from "./scripts/say-skipped.ts";

const suite = (name: string, include: string, timeout: number, settings: object) => ({
  extends: true as const,
  test: { name, include: [include], testTimeout: timeout, hookTimeout: timeout, ...settings },
});

/** These never wait. Packing builds dist/ anew, so it runs before the suites that use it. */
const FIRST = { sequence: { groupOrder: 0 }, maxWorkers: 2 };

/** These wait for other processes about half of the time. */
const THEN = { sequence: { groupOrder: 1 }, maxWorkers: 4 };

/** Under Vitest's own loader every use of an import is a call, which halves the speed of the engine and the solver. */
const LOADED_BY_NODE = {
  execArgv: [
    `--import=${new URL("scripts/strip-types.js", import.meta.url)}`,
    // With V8's usual inlining, compiling takes a quarter of so short a run.
    "--max-inlined-bytecode-size-cumulative=200",
  ],
  server: { deps: { external: [/\/(packages\/\w+|apps\/server)\/src\/.*(?<!\.test)\.ts$/] } },
};

const IN_A_BROWSER = { ...THEN, globalSetup: "apps/server/test/support/bundle-seeded.ts" };

// Timeouts only end a hung test: they are far above what a slow machine needs.

/** `npm test`: four minutes on two cores, with the build, lint and types. */
const core = [
  suite("unit", "{packages,apps}/*/src/**/*.test.ts", 120_000, {
    ...FIRST,
    ...LOADED_BY_NODE,
    setupFiles: "scripts/between-unit-tests.ts",
  }),
  suite("page", "apps/web/test/*.test.ts", 120_000, {
    ...FIRST,
    ...LOADED_BY_NODE,
    isolate: true,
    environment: "happy-dom",
    setupFiles: "apps/web/test/support/browser.ts",
    // The build makes this file.
    alias: { "virtual:font.css": "/apps/web/src/ui/base.css" },
  }),
  suite("server", "apps/server/test/*.test.ts", 240_000, THEN),
  suite("journeys", "apps/web/e2e/journeys/*.test.ts", 300_000, IN_A_BROWSER),
];

/** What `npm run test:all` adds. */
const rest = [
  suite("package", "apps/server/test/package/*.test.ts", 600_000, FIRST),
  suite("deployment", "apps/server/test/deployment/*.test.ts", 600_000, THEN),
  suite("long", "apps/server/test/long/*.test.ts", 240_000, THEN),
  suite("cluster", "apps/server/test/cluster/*.test.ts", 240_000, THEN),
  suite("browser", "apps/web/e2e/*.test.ts", 300_000, IN_A_BROWSER),
];

export default defineConfig(({ mode }) => ({
  test: {
    isolate: false,
    reporters: ["default", saySkipped],
    silent: "passed-only",
    expect: { poll: { timeout: 90_000, interval: 40 } },
    projects: { core, rest }[mode] ?? [...core, ...rest],
  },
}));
