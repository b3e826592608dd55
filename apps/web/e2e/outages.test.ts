import { expect, it } from "vitest";
import { createTable } from "../../server/test/support/client.ts";
import { plainProxy, unreliableNetwork } from "./support/network.ts";
import {
  button,
  closeSheet,
  inMenu,
  leaveSheet,
  openGames,
  openPath,
  openRules,
  rollFirst,
  see,
  start,
  tap,
} from "./support/play.ts";
import { browserSuite } from "./support/suite.ts";

const NOTICE = "Connection lost. Reconnecting…";

browserSuite("A bad network", {}, (world) => {
  async function behindUnreliableNetwork() {
    const network = await unreliableNetwork(world.server);
    const { page, code } = await world.host({}, { origin: network.origin });
    const guest = await world.guest(code, "Ana");
    await button(page, "Options for Ana").waitFor();
    return { network, page, guest };
  }

  it("is noticed when silent, and what was tapped meanwhile plays once", async () => {
    const { network, page, guest } = await behindUnreliableNetwork();
    await start(page);
    network.cut();
    await tap(page, "Roll");
    await page.locator(".foot .primary").dispatchEvent("click");
    await see(page, NOTICE);
    expect(guest.state.moveCount).toBe(0);

    network.restore();
    await page.locator(".tile.fits").first().waitFor();
    await guest.do("ping");
    expect(guest.state.moveCount).toBe(1);
  });

  it("is used as soon as it is back, although attempts to join hang", async () => {
    const { network, page } = await behindUnreliableNetwork();
    await start(page);
    network.cut();
    await see(page, NOTICE);
    await expect.poll(() => network.attemptsLost).toBeGreaterThanOrEqual(2);
    network.restore();
    await page.getByText(NOTICE).waitFor({ state: "hidden" });
    await rollFirst(page);
  });

  it("delays a chat line and a leave without losing them, and says what it may have lost", async () => {
    const { network, page, guest } = await behindUnreliableNetwork();
    await guest.do("follow");
    await tap(page, "Chat");
    await page.getByRole("textbox", { name: "Message" }).fill("Must go");
    network.cut();
    await tap(page, "Send");
    await see(page, "Sending…");
    await closeSheet(page);
    await see(page, NOTICE);
    await openGames(page);
    await tap(page, "Pub box");
    await see(page, "The connection is down, so that may not have reached the table.");
    await leaveSheet(page);
    await inMenu(page, "Leave the table");
    await tap(page, "Give up my seat and leave");
    await see(page, "Leaving…");

    network.restore();
    await see(page, "Play with friends");
    await expect.poll(() => guest.you.host).toBe(true);
    expect(guest.all("chat").map(({ text }) => text)).toEqual(["Must go"]);
  });

  it("holds two quick taps on variants, and a tap on the chosen game changes nothing", async () => {
    const { network, page, guest } = await behindUnreliableNetwork();
    await openRules(page);
    network.roundTripMs = 600;
    for (const name of ["Odds", "GO GO", "DICEN"]) await button(page, name).dispatchEvent("click");
    await start(page);
    expect(JSON.parse(guest.state.rules)).toMatchObject({ tiles: "odds", goal: "goGo" });
  });

  it("lets the page join and play over a round trip of 3 s", async () => {
    const network = await unreliableNetwork(world.server);
    const { code, token } = await createTable(world.server);
    const slowDown = (page) =>
      page.on("request", (request) => {
        if (request.url().includes("/matchmake/")) network.roundTripMs = 3000;
      });
    const page = await world.join(code, "Kim", { token, origin: network.origin, prepare: slowDown });
    await start(page);
    await rollFirst(page);
    expect(network.roundTripMs).toBe(3000);
  });

  it.each([403, 404])("keeps trying, and keeps the table, while a proxy answers with its own %i", async (status) => {
    const proxy = await plainProxy(world.server);
    proxy.passSockets();
    const { page, code } = await world.host({}, { origin: proxy.origin });
    await openPath(page, "/");
    await page.getByRole("link", { name: code }).waitFor();
    proxy.status = status;
    await page.getByRole("link", { name: code }).tap();
    await expect.poll(() => proxy.refusals).toBeGreaterThan(3);
    proxy.status = 0;
    await button(page, "Start").waitFor();
  });

  it("is named when it passes no WebSockets", async () => {
    const proxy = await plainProxy(world.server);
    const { code } = await createTable(world.server);
    const page = await world.visit(`/${code}`, { name: "Kim", origin: proxy.origin });
    await see(page, "a proxy or firewall on the way does not pass WebSockets");
    proxy.passSockets();
    await button(page, "Options for Kim").waitFor();
  });
});
