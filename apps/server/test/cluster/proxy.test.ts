import { once } from "node:events";
import { createServer } from "node:http";
import { range } from "@dice-night/engine";
import { expect, it, onTestFinished } from "vitest";
import { createTable, Guest, post, until } from "../support/client.ts";
import { health } from "../support/operator.ts";
import { freePort } from "../support/server.ts";
import { HOW_TO_GET, startNginx } from "../support/services.ts";
import { describeWith, ownServer } from "../support/suite.ts";

async function nginxBefore(ports, edit) {
  const nginx = await startNginx(await freePort(), ports, edit);
  onTestFinished(() => nginx.stop());
  return nginx;
}

/** Stands for a server under load: it answers a join after the milliseconds in its code, and all else at once. */
async function slowServer() {
  const server = createServer((request, response) => {
    const timer = setTimeout(() => response.end("{}"), Number(request.url.match(/\d*$/)[0]));
    response.on("close", () => clearTimeout(timer));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  return server.address().port;
}

describeWith(["nginx"], HOW_TO_GET, "a proxy", () => {
  it.each([
    ["drops the Upgrade header", (config) => config.replace(/.*\$http_upgrade;/, ""), "does not pass WebSockets"],
    [
      "refuses WebSockets itself",
      (config) => config.replace("proxy_http_version", "if ($http_upgrade) { return 403; }\n$&"),
      "none of their WebSockets arrives",
    ],
  ])("that %s is named in the log once, with the cure", async (_how, edit, cause) => {
    const server = await ownServer();
    const nginx = await nginxBefore([server.port, server.port], edit);
    const { code } = await createTable(nginx);
    for (const _attempt of range(4)) await expect(Guest.join(nginx, code)).rejects.toThrow();
    await until(() => server.output.includes(cause));
    await server.kill("SIGTERM");
    await until(() => server.output.includes("Stopped"));
    expect(server.output.split("\n").filter((line) => line.includes("WebSockets"))).toEqual([
      expect.stringContaining("pass on the Upgrade and Connection headers"),
    ]);
  });

  it.each([
    [3500, 200],
    [60_000, 503],
  ])("as shipped answers two joins of %i ms with %i, and still asks its servers after them", async (ms, status) => {
    const nginx = await nginxBefore([await slowServer(), await slowServer()]);
    const answers = await Promise.all([1, 2].map(() => post(`${nginx.url}/matchmake/joinById/${ms}`, {})));
    expect([...answers.map((answer) => answer.status), await health(nginx)]).toEqual([status, status, 200]);
  });
});
