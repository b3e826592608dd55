import { once } from "node:events";
import { createInterface } from "node:readline";

/** Anything but a yes, the end of the input included, is a no. */
export async function isAgreed(question: string): Promise<boolean> {
  process.stdout.write(`${question} [y/N] `);
  // Without a terminal of its own, readline leaves Ctrl-C to the system.
  const lines = createInterface({ input: process.stdin, terminal: false });
  const [answer = ""] = await Promise.race([once(lines, "line"), once(lines, "close")]);
  lines.close();
  return /^\s*y/i.test(answer);
}
