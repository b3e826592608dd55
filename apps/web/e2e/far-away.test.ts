import { once } from "node:events";
import { createServer } from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { createTable } from "../../server/test/support/client.ts";
import { BIN, freePort } from "../../server/test/support/server.ts";
import { ownServer } from "../../server/test/support/suite.ts";
import { standIn } from "../../server/test/support/tunnel.ts";
import { audit, expectToFit } from "./support/audit.ts";
import { plainProxy, unreliableNetwork } from "./support/network.ts";
import { button, closeSheet, joinAs, playUntil, rollFirst, see, start, tap } from "./support/play.ts";
import { untilKept } from "./support/releases.ts";
import { browserSuite } from "./support/suite.ts";

const SHORT = { rounds: 1, tiles: "even" };

const linkOn = (page) => page.locator(".link-text").textContent();

browserSuite("Friends in other cities", { seeded: true }, (world) => {
  it("get the tunnel's link from a host on localhost, who hears of each new one", async () => {
    const tunnel = standIn({ script: ["blocked"] });
    const server = await ownServer(tunnel.env, { command: [process.execPath, BIN, "--online"] });
    onTestFinished(() => server.kill("SIGTERM"));
    const { code, token, invite } = await createTable(server);
    const host = await world.join(code, "Kim", { token, origin: server.url, viewport: [320, 640] });
    await see(host, "The link works only on this computer. The tunnel for friends elsewhere is not open.");
    await audit(host, "lobby-before-the-tunnel");

    await expect.poll(() => server.output).toContain("7844");
    process.kill(tunnel.runs()[0].pid, "SIGUSR1");
    await see(host, "Friends now reach this table at made-up-words-0.trycloudflare.com");
    await tap(host, "QR");
    expect(await linkOn(host)).toBe(`https://made-up-words-0.trycloudflare.com/${code}#invite=${invite}`);
    expect(await host.locator(".reach").count()).toBe(0);
    await closeSheet(host);

    await start(host);
    process.kill(tunnel.runs()[0].pid, "SIGKILL");
    await see(host, "Friends now reach this table at made-up-words-1.trycloudflare.com");
    await rollFirst(host);
  });

  it("are not sent a link for this Wi-Fi unawares", async () => {
    const server = await ownServer({ PUBLIC_URL: "http://192.168.1.20:2567" });
    const { code, token } = await createTable(server);
    const host = await world.join(code, "Kim", { token, origin: server.url });
    await see(host, "The link works only on this Wi-Fi. For friends elsewhere, start Dice Night with npm run online");
    const tv = await world.visit(`/${code}/tv`, { origin: server.url, viewport: [1280, 720] });
    await see(tv, "The link works only on this Wi-Fi.");
    await expectToFit(tv, "tvLobby", [[1280, 720]]);
  });

  it("play under a path, with everything inside it, also once the server has gone", async () => {
    const PORT = await freePort();
    const origin = `http://127.0.0.1:${PORT}`;
    const server = await ownServer({ PORT, PUBLIC_URL: `${origin}/games/dice/` });
    const { code, invite } = await createTable({ url: `${origin}/games/dice` }, { rules: SHORT, hostless: true });
    const asked = [];
    const prepare = (page) => {
      page.context().on("request", (request) => asked.push(request.url()));
      page.on("websocket", (socket) => asked.push(socket.url().replace(/^ws/, "http")));
    };
    const page = await world.visit(`/games/dice/${code}.`, { name: "At the root", origin, prepare });
    await joinAs(page, "Kim");
    await tap(page, "QR");
    expect(await linkOn(page)).toBe(`${origin}/games/dice/${code}#invite=${invite}`);
    await closeSheet(page);
    await start(page);
    await playUntil(page);
    await untilKept(page);

    const kept = await page.evaluate(async () => {
      const manifest = document.querySelector("[rel=manifest]").href;
      const { scope, start_url, icons } = await (await fetch(manifest)).json();
      return {
        addresses: [
          (await navigator.serviceWorker.ready).scope,
          ...[scope, start_url, icons[0].src].map((path) => new URL(path, manifest).href),
          ...[...document.links].map(({ href }) => href),
        ],
        names: [
          ...Object.keys(localStorage).filter((key) => !["isFilled", "dice-night:preferences"].includes(key)),
          ...(await indexedDB.databases()).map(({ name }) => name),
          ...(await caches.keys()),
        ],
      };
    });
    expect(asked.some((url) => url.includes("sessionId="))).toBe(true);
    expect([...asked, ...kept.addresses].filter((url) => !url.startsWith(`${origin}/games/dice/`))).toEqual([]);
    expect(new Set(kept.names.map((name) => name.split(":")[0]))).toEqual(new Set(["dice-night/games/dice"]));
    for (const path of ["/", "/games/dice", "/games/dice."])
      expect((await fetch(origin + path)).url).toBe(`${origin}/games/dice/`);
    const statusOf = async (path) => (await fetch(origin + path)).status;
    expect(await Promise.all(["/healthz", "/games/dice/healthz", "/api/address"].map(statusOf))).toEqual([
      200, 200, 404,
    ]);

    await server.kill();
    await page.goto("/games/dice/your-games");
    await page.getByRole("link", { name: /DICEN/ }).first().tap();
    await page.getByRole("img", { name: "The race" }).waitFor();
  });

  it.each([302, 401])("reach the login by a reload, where a proxy asks for one again with %i", async (status) => {
    const login = createServer((_request, response) => response.end("Please log in")).listen(0, "127.0.0.1");
    await once(login, "listening");
    onTestFinished(() => login.close());
    const proxy = await plainProxy(world.server);
    proxy.passSockets();
    const origin = proxy.origin.replace("table.test", "127.0.0.1");
    const { page, code } = await world.host({}, { origin });
    await untilKept(page);
    const headers = { location: `http://127.0.0.1:${login.address().port}/`, "content-type": "text/html" };
    proxy.gate = (response) => response.writeHead(status, headers).end("Please log in");
    await page.goto(`/${code}`);
    await see(page, "Cannot reach the server");
    await tap(page, "Reload");
    await see(page, "Please log in");

    proxy.gate = undefined;
    await page.goto(`/${code}?online`);
    await button(page, "Start").waitFor();
    expect(page.url()).toBe(`${origin}/${code}`);
  });

  it("see their own move at once, and nobody else does, and see it taken back where it is refused", async () => {
    const network = await unreliableNetwork(world.server);
    const { page, code } = await world.host({}, { origin: network.origin });
    const watcher = await world.guest(code, "Ana", { watch: true });
    await world.server.loadDice([5, 3], [4, 5], [1, 1]);
    await start(page);
    const isOpen = (tile) =>
      page
        .locator(".hand .tile")
        .nth(tile - 1)
        .evaluate((each) => each.matches(".open"));
    const close = async (tile) => {
      await page.locator(".tile.fits").first().waitFor();
      await tap(page, `Tile ${tile}`);
      await tap(page, /^Close/);
    };
    await tap(page, "Roll");
    await page.locator(".tile.fits").first().waitFor();

    network.hold();
    await close(8);
    await page.locator(".shaking .airborne").first().waitFor();
    expect([await isOpen(8), watcher.state.moveCount]).toEqual([false, 1]);
    network.release();
    await expect.poll(() => watcher.state.moveCount).toBe(3);

    await page.locator(".tile.fits").first().waitFor();
    network.hold();
    await close(9);
    const otherTab = await world.guest(code, "Kim", { token: await page.evaluate(ownToken) });
    await otherTab.do("move", { seat: 0, n: 3, type: "close", tiles: [4, 5].map((tile) => [0, tile]) });
    network.release();
    await see(page, "Your move came too late, and was taken back.");
    expect(await Promise.all([9, 4, 5].map(isOpen))).toEqual([true, false, false]);
    await tap(page, "Roll");
    await expect.poll(() => watcher.state.moveCount).toBe(5);
  });
});

const ownToken = () => JSON.parse(localStorage["dice-night:token"]).value;
