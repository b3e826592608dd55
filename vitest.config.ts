import { defineConfig } from "vitest/config";

const suite = (name: string, include: string[], timeout: number, groupOrder: number) => ({
  test: { name, include, testTimeout: timeout, hookTimeout: timeout, sequence: { groupOrder } },
});

// Timeouts only end a hung test: they are far above what a slow machine needs.
export default defineConfig({
  test: {
    maxWorkers: 2,
    silent: "passed-only",
    expect: { poll: { timeout: 20_000, interval: 10 } },
    projects: [
      suite("unit", ["{packages,apps}/*/src/**/*.test.ts"], 120_000, 0),
      suite("server", ["apps/server/test/*.test.ts"], 240_000, 1),
      suite("browser", ["apps/web/e2e/*.test.ts"], 300_000, 2),
      suite("cluster", ["apps/server/test/cluster/*.test.ts"], 240_000, 3),
      // Last, because packing builds dist/ anew.
      suite("package", ["apps/server/test/package/*.test.ts"], 600_000, 4),
    ].map((project) => ({ ...project, extends: true as const })),
  },
});
