import { spawn } from "node:child_process";
import { once } from "node:events";
import { devNull } from "node:os";
import { createInterface } from "node:readline";
import { errorText } from "../fault.ts";
import { log } from "../ops/log.ts";

/** Why there is no tunnel. */
export type Trouble =
  | { readonly cause: "noNetwork" | "tooManyTunnels" | "blockedPort" }
  | { readonly cause: "ended"; readonly lastWords: string };

export interface TunnelListener {
  opened(origin: string): void;
  troubled(trouble: Trouble): void;
}

/** A request that fails names the service's own host, which is no tunnel. */
const ADDRESS = /https:\/\/(?!api\.)[\w-]+\.trycloudflare\.com/;

const CONNECTED = /Registered tunnel connection|Connection \S+ registered/;

const LOST = /Unregistered tunnel connection|Connection terminated|Lost connection|Retrying connection/;

/** After a long silence, as in a laptop's sleep, Cloudflare forgets a tunnel. The program would go on asking for it. */
const FORGOTTEN = /Unauthorized: .*tunnel/i;

const TROUBLES = [
  ["noNetwork", /failed to request quick Tunnel|Could not lookup srv records/i],
  ["tooManyTunnels", /429 Too Many Requests/],
  ["blockedPort", /Unable to establish connection with Cloudflare edge|Failed to dial|:7844\b.*(timeout|refused)/i],
] as const;

/** The program gives Cloudflare 15 s for an address, and as long for a connection. */
const CONNECT_MS = 35_000;

/** A lost connection mostly mends itself sooner. */
const RECONNECT_MS = 8000;

const argumentsFor = (origin: string) => [
  ...["tunnel", "--url", origin, "--no-autoupdate"],
  // A config.yml of its user's, made for another tunnel, would send this one's requests elsewhere.
  ...["--config", devNull],
  // More networks let TCP out than UDP.
  ...["--protocol", "http2"],
];

/** Runs `cloudflared` once, until it ends. It retries a lost connection by itself, and keeps its address meanwhile. */
export async function attempt(program: string, origin: string, listener: TunnelListener): Promise<void> {
  const child = spawn(program, argumentsFor(origin), { stdio: ["ignore", "ignore", "pipe"], windowsHide: true });
  // Asked politely, it would wait 30 s for its connections.
  const end = () => child.kill("SIGKILL");
  process.on("exit", end);
  let address: string | undefined;
  let state: "connecting" | "open" | "lost" = "connecting";
  let isExplained = false;
  let lastWords = "";

  function explain(cause: (typeof TROUBLES)[number][0]): void {
    isExplained = true;
    listener.troubled({ cause });
  }
  let patience = setTimeout(() => isExplained || explain(address ? "blockedPort" : "noNetwork"), CONNECT_MS);

  createInterface(child.stderr).on("line", (line) => {
    log.debug({ line }, "cloudflared");
    lastWords = line.trim() || lastWords;
    address ??= ADDRESS.exec(line)?.[0];
    if (address && CONNECTED.test(line)) {
      clearTimeout(patience);
      [state, isExplained] = ["open", false];
      listener.opened(address);
    } else if (state === "connecting") {
      const [cause] = TROUBLES.find(([, words]) => words.test(line)) ?? [];
      if (cause) explain(cause);
    } else if (FORGOTTEN.test(line)) end();
    else if (state === "open" && LOST.test(line)) {
      state = "lost";
      patience = setTimeout(explain, RECONNECT_MS, "noNetwork");
    }
  });

  await once(child, "close").catch((error) => (lastWords = errorText(error)));
  clearTimeout(patience);
  process.off("exit", end);
  if (!isExplained) listener.troubled({ cause: "ended", lastWords });
}
