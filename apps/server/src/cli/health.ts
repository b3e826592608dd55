import { isIPv6 } from "node:net";
import { errorText, Fault } from "../fault.ts";
import type { Settings } from "../settings.ts";

const ANSWER_MS = 4000;

/** Asks the server that the same settings started. For an image without curl, and right for any port. */
export async function checkHealth({ host = "0.0.0.0", port }: Settings): Promise<void> {
  const reachable = { "0.0.0.0": "127.0.0.1", "::": "::1" }[host] ?? host;
  const url = `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}/healthz`;
  const answer = await fetch(url, { signal: AbortSignal.timeout(ANSWER_MS) }).catch((error) => {
    throw new Fault(`No server answers at ${url} (${errorText(error.cause ?? error)}).`);
  });
  const text = await answer.text();
  if (!answer.ok) throw new Fault(`The server at ${url} is not ready: ${text}`);
  console.log("The server is ready.");
}
