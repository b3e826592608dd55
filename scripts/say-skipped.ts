import type { Reporter } from "vitest/node";

/** Ends a run with the suites that `describeIf` skipped, and how to get what they need. */
export const saySkipped: Reporter = {
  onTestRunEnd(files) {
    const skipped = new Map<string, string[]>();
    for (const suite of files.flatMap(({ children }) => [...children.allSuites()])) {
      const { lacks } = suite.meta() as { lacks?: string };
      // A suite inherits this from the one around it.
      if (!lacks || (suite.parent.type === "suite" && "lacks" in suite.parent.meta())) continue;
      skipped.set(lacks, [...(skipped.get(lacks) ?? []), `${suite.name} (${suite.module.relativeModuleId})`]);
    }
    for (const [lacks, suites] of skipped) console.log(`Skipped, as each ${lacks}\n  ${suites.sort().join("\n  ")}\n`);
  },
};
