import { setTimeout as pause } from "node:timers/promises";
import { errorText } from "../fault.ts";
import type { Addresses } from "../http/addresses.ts";
import { attempt, type Trouble } from "../tunnel/attempt.ts";
import { fetchProgram, findProgram } from "../tunnel/program.ts";
import { isAgreed } from "./asking.ts";
import { onlineBanner, wifiBanner } from "./banner.ts";

const FIRST_REST_MS = 1000;
const LONGEST_REST_MS = 60_000;

const INSTALL_IT = "install it from https://github.com/cloudflare/cloudflared/releases";

const MAY_DOWNLOAD = "Playing online needs Cloudflare's program cloudflared, about 40 MB. Download it?";

function cureFor(trouble: Trouble): string {
  switch (trouble.cause) {
    case "noNetwork":
      return "Cloudflare cannot be reached: check this computer's internet connection.";
    case "tooManyTunnels":
      return "Cloudflare has given this network too many tunnels for now: wait a few minutes.";
    case "blockedPort":
      return "This network blocks outgoing port 7844, which the tunnel needs: allow it in the firewall, or use another network, such as a phone's hotspot.";
    case "ended":
      return `cloudflared has stopped with ${JSON.stringify(trouble.lastWords)}: if that goes on, ${INSTALL_IT}.`;
  }
}

/** The program, or the sentence that says why there is none. */
async function obtainProgram(folder: string, hasAgreed: boolean): Promise<{ program: string } | { why: string }> {
  const program = await findProgram(folder);
  if (program) return { program };
  if (!hasAgreed && !(process.stdin.isTTY && (await isAgreed(MAY_DOWNLOAD))))
    return {
      why: `Playing online needs cloudflared: add --yes to agree to its download (npm run online "--" --yes), or ${INSTALL_IT}.`,
    };
  console.log("Downloading cloudflared…");
  return fetchProgram(folder).then(
    (fetched) => ({ program: fetched }),
    (error) => ({
      why: `cloudflared could not be downloaded (${errorText(error)}): check the internet connection, or ${INSTALL_IT}.`,
    }),
  );
}

/** Keeps a tunnel open for as long as the process runs, and tells the terminal how that goes. */
export async function goOnline(addresses: Addresses, folder: string, hasAgreed: boolean): Promise<void> {
  addresses.wantsTunnel = true;
  const obtained = await obtainProgram(folder, hasAgreed);
  if ("why" in obtained) return console.log(`${obtained.why}\n${wifiBanner(addresses)}`);
  console.log("Opening a tunnel…");
  let latest: string | undefined;
  let told: Trouble["cause"] | undefined;
  for (let restMs = FIRST_REST_MS; ; restMs = Math.min(LONGEST_REST_MS, 2 * restMs)) {
    const began = performance.now();
    await attempt(obtained.program, addresses.nearOrigin, {
      opened(origin) {
        if (addresses.tunnel === origin) return;
        addresses.tunnel = origin;
        console.log(
          origin === latest ? "The tunnel is back, at the same address." : onlineBanner(addresses, Boolean(latest)),
        );
        [latest, told] = [origin, undefined];
      },
      troubled(trouble) {
        const wasOpen = addresses.tunnel !== undefined;
        addresses.tunnel = undefined;
        if (wasOpen && trouble.cause === "ended") return console.log("The tunnel has closed. Opening another…");
        if (trouble.cause === told) return;
        console.log(`${cureFor(trouble)} Dice Night keeps trying.${told ? "" : `\n${wifiBanner(addresses)}`}`);
        told = trouble.cause;
      },
    });
    if (performance.now() - began > LONGEST_REST_MS) restMs = FIRST_REST_MS;
    await pause(restMs);
  }
}
