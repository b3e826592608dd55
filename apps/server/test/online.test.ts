import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { createTable, until } from "./support/client.ts";
import { runExampleBot } from "./support/example-bot.ts";
import { preloading } from "./support/operator.ts";
import { BIN, isListening } from "./support/server.ts";
import { describeIf, ownServer } from "./support/suite.ts";
import { STAND_IN, standIn } from "./support/tunnel.ts";

async function online({ env }, flags = [], nodeFlags = []) {
  const server = await ownServer(env, { command: [process.execPath, ...nodeFlags, BIN, "--online", ...flags] });
  // A killed server cannot end its tunnel.
  onTestFinished(() => server.kill("SIGTERM"));
  return server;
}

const says = (server, words) => expect.poll(() => server.output).toContain(words);

const addressOf = async (server) => (await (await fetch(`${server.url}/api/address`)).json()).url;

const previewAt = async (url, headers) =>
  [...(await (await fetch(url, { headers })).text()).matchAll(/property="og:(?:image|url)" content="([^"]*)/g)].map(
    ([, address]) => address,
  );

describeIf(process.platform !== "win32", "needs a POSIX shell for its stand-in.", "--online", () => {
  it("prints one link, carries a game, shares its address, and ends with Ctrl-C", async () => {
    const tunnel = standIn();
    const server = await online(tunnel);
    await says(server, "▄");
    const [{ hostname, port }] = tunnel.runs();
    const link = `https://${hostname}`;
    expect([server.output.match(/https:\S+/g), await addressOf(server)]).toEqual([[link], link]);
    expect(await previewAt(`${server.url}/KWMP`)).toEqual([`${link}/preview.jpg`]);
    expect(await runExampleBot(`http://127.0.0.1:${port}`)).toMatch(/\w/);
    expect(server.output).not.toContain("not trusted");
    expect(await server.kill("SIGINT")).toBe(0);
    await expect.poll(() => isListening(port)).toBe(false);
  });

  it("opens another where one dies or is forgotten", async () => {
    const tunnel = standIn();
    const server = await online(tunnel);
    for (const [run, signal] of ["SIGKILL", "SIGUSR2", undefined].entries()) {
      const link = `https://made-up-words-${run}.trycloudflare.com`;
      await says(server, link);
      expect(await addressOf(server)).toBe(link);
      if (signal) process.kill(tunnel.runs()[run].pid, signal);
    }
    expect(server.output.match(/This address is new/g)).toHaveLength(2);
  });

  it("shares no address while its connection is lost, and the same one once that is back", async () => {
    const tunnel = standIn();
    const server = await online(tunnel);
    await says(server, "▄");
    const [{ pid, hostname }] = tunnel.runs();
    process.kill(pid, "SIGWINCH");
    await says(server, "internet connection");
    expect(await addressOf(server)).toBeNull();
    process.kill(pid, "SIGUSR1");
    await says(server, "at the same address");
    expect(await addressOf(server)).toBe(`https://${hostname}`);
  });

  it("names each trouble with its cure, serves meanwhile, and shares no address before it is connected", async () => {
    const tunnel = standIn({ script: ["offline", "limited", "blocked"] });
    const server = await online(tunnel);
    for (const cure of ["internet connection", "wait a few minutes", "port 7844"]) await says(server, cure);
    expect([await addressOf(server), (await createTable(server)).code]).toEqual([null, expect.any(String)]);
    expect(server.output).not.toContain("trycloudflare");
    process.kill(tunnel.runs()[2].pid, "SIGUSR1");
    await says(server, "https://made-up-words-2.");
  });

  it("starts nothing without the flag, and says how to go online", async () => {
    const tunnel = standIn();
    const server = await ownServer({ ...tunnel.env, PUBLIC_URL: "http://192.168.1.20:2567" });
    await says(server, "That link works only on this Wi-Fi. For friends elsewhere, start with --online");
    await createTable(server);
    expect(tunnel.runs()).toEqual([]);
  });

  describe("without the program", () => {
    /** Cloudflare's releases, on loopback, and the flags that send a server's https there. */
    async function releases() {
      const mock = { asked: [], status: 200 };
      const host = createServer((request, response) => {
        mock.asked.push(request.headers.host + request.url);
        response.writeHead(mock.status).end(STAND_IN);
      });
      await once(host.listen(0, "127.0.0.1"), "listening");
      onTestFinished(() => host.close());
      const flags = preloading(`
        import https from "node:https";
        import net from "node:net";
        https.globalAgent.createConnection = () => net.connect(${host.address().port}, "127.0.0.1");
      `);
      return Object.assign(mock, { flags });
    }

    const atATerminal = preloading("process.stdin.isTTY = true");

    it("says which flag agrees, or that the download failed, and serves all the same", async () => {
      const mock = Object.assign(await releases(), { status: 503 });
      const unasked = await online(standIn({ isInstalled: false }), [], mock.flags);
      await says(unasked, "add --yes");
      expect(mock.asked).toEqual([]);
      const failed = await online(standIn({ isInstalled: false }), ["--yes"], mock.flags);
      await says(failed, "could not be downloaded");
      for (const server of [unasked, failed]) expect((await createTable(server)).code).toMatch(/^\w{4}$/);
    });

    it.runIf(process.platform === "linux")("asks once, and takes no for an answer", async () => {
      const mock = await releases();
      const server = await online(standIn({ isInstalled: false }), [], [...mock.flags, ...atATerminal]);
      for (const [answer, outcome] of [
        ["\n", "add --yes"],
        ["y\n", "made-up-words-0"],
        ["", "made-up-words-1"],
      ]) {
        if (answer) await until(() => server.output.includes("Download it?"));
        server.process.stdin.write(answer);
        await says(server, outcome);
        expect(server.output.includes("Download it?")).toBe(answer !== "");
        await server.kill("SIGTERM");
        server.output = "";
        if (answer) await server.start();
      }
      expect(mock.asked).toEqual([expect.stringMatching(/^github.com\/cloudflare\/cloudflared\/releases\//)]);
      expect(readFileSync(join(server.dataDir, "cloudflared"), "utf8")).toBe(STAND_IN);
    });
  });
});

it("gives a preview its page's scheme, and no address that a chat app would open instead of the link", async () => {
  const { url } = await ownServer();
  const proxied = { "x-forwarded-host": "dice.example", "x-forwarded-for": "203.0.113.9" };
  const asked = [{}, proxied, { ...proxied, "x-forwarded-proto": "http" }].map((each) =>
    previewAt(`${url}/KWMP.`, each),
  );
  expect(await Promise.all(asked)).toEqual(
    [url, "https://dice.example", "http://dice.example"].map((site) => [`${site}/preview.jpg`]),
  );
});
