import { expect, it } from "vitest";
import { createTable, until } from "../../server/test/support/client.ts";
import { SHORT, takeTurn } from "../../server/test/support/lasting.ts";
import { ownPushService } from "../../server/test/support/push-service.ts";
import { freePort } from "../../server/test/support/server.ts";
import { audit } from "./support/audit.ts";
import { photograph } from "./support/pictures.ts";
import { button, choose, openGames, playUntil, see, start, tap, unfold } from "./support/play.ts";
import { browserSuite } from "./support/suite.ts";

const PUSH_PORT = await freePort();

/** The browser's own push service is out of reach, so its subscription is one at the test's. */
function subscribeAt(subscription) {
  if (location.href === "about:blank") return;
  let permission = localStorage.permission ?? "default";
  Object.defineProperty(Notification, "permission", { get: () => permission });
  PushManager.prototype.subscribe = async () => {
    if (permission === "default" && !navigator.userActivation.isActive) throw new Error("Asked without a tap");
    permission = "granted";
    localStorage.permission = permission;
    return { toJSON: () => subscription };
  };
  navigator.setAppBadge = async (count) => {
    window.badge = count;
  };
}

/** Hands a push to the site's real service worker, and gives what that then shows. */
async function deliver(page, origin, data) {
  const session = await page.context().newCDPSession(page);
  const registered = new Promise((resolve) =>
    session.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [first] }) => first && resolve(first)),
  );
  await session.send("ServiceWorker.enable");
  await session.send("ServiceWorker.deliverPushMessage", {
    origin,
    data,
    registrationId: (await registered).registrationId,
  });
  const [worker] = page.context().serviceWorkers();
  const shown = () =>
    worker.evaluate(async () => (await registration.getNotifications()).map(({ title, body }) => [title, body]));
  await expect.poll(shown).toHaveLength(1);
  return { worker, shown: await shown() };
}

browserSuite("A game over days", { isWhole: true, PUSH_ORIGINS: `http://127.0.0.1:${PUSH_PORT}` }, (world) => {
  it("is a preset, tells a closed page that it is its turn in its own language, and opens with what has happened", async () => {
    const push = await ownPushService(PUSH_PORT);
    const { url: origin } = world.server;
    const prepare = (fresh) => fresh.context().addInitScript(subscribeAt, push.subscribe("Kim"));
    const { page, code } = await world.host(
      {},
      { origin, prepare, permissions: ["notifications"], viewport: [360, 640] },
    );
    const ana = await world.guest(code, "Ana");
    await openGames(page);
    await choose(page, "Take your time");
    await photograph({ "the preset for a game over days": page });
    await start(page);
    await playUntil(page, ".footer-note");
    await audit(page, "waiting in a game over days");
    await photograph({ "waiting in a game over days": page });
    await tap(page, "Notify me");
    await see(page, "This device will get notices");
    await page.goto("/");
    await page.getByRole("button", { name: /English/ }).tap();
    await tap(page, "Nederlands");
    await page.waitForFunction(() => navigator.serviceWorker.controller?.scriptURL.endsWith("nl"));
    await page.goto("about:blank");
    await until(() => !ana.state.seats[0].connected);

    await takeTurn(ana);
    await until(() => push.received.length > 0);
    const { worker, shown } = await deliver(page, origin, push.received[0].text);
    expect([shown, push.received.length]).toEqual([[["Dice Night", "Je bent aan de beurt tegen Ana."]], 1]);
    // Only a real tap may open a window.
    const opened = await worker.evaluate(async () => {
      const [notification] = await registration.getNotifications();
      const opening = new Promise((resolve) => Object.assign(clients, { openWindow: resolve }));
      const click = Object.assign(new Event("notificationclick"), { notification, waitUntil() {} });
      dispatchEvent(click);
      return opening;
    });
    expect(opened).toBe(`/${code}`);

    await page.goto("/");
    await page.waitForFunction(() => window.badge === 1);
    await page.locator(".link-row.due").tap();
    await see(page, "Sinds je laatste bezoek");
    await audit(page, "what has happened since");
    await photograph({ "what has happened since": page });
    await page.getByRole("dialog").locator(".primary").tap();
    await page.reload();
    await page.locator(".hand").waitFor();
    await playUntil(page, ".footer-note");
    await page.waitForFunction(() => window.badge === 0);
  });

  it("tells the result of a game that ended while the page was closed, also after a rematch, and keeps it", async () => {
    const { code, token } = await createTable(world.server, SHORT);
    const kim = await world.guest(code, "Kim", { token });
    await kim.do("configure", { game: "dicen", rules: { ...SHORT.rules, turns: "together" } });
    await kim.do("settings", { slow: true });
    const page = await world.join(code, "Ana");
    await kim.do("start");
    await playUntil(page, ".footer-note");
    await page.goto("about:blank");
    kim.autoplay();
    await until(() => kim.state.phase === "over");
    await kim.do("start");
    await page.goto(`/${code}`);
    await see(page, "The last game has ended");
    await photograph({ "the end that was missed": page });
    await page.goto("/your-games");
    await page
      .getByRole("link", { name: /Review/ })
      .first()
      .waitFor();
  });

  it("says that notices need https, where they are asked for without it", async () => {
    const { page } = await world.host();
    await openGames(page);
    await choose(page, "Take your time");
    await page.keyboard.press("Escape");
    await tap(page, "Menu");
    await unfold(page, "This table");
    await page.getByRole("checkbox", { name: /^Notices/ }).click();
    await see(page, "an address that begins with https");
    expect(await page.getByRole("checkbox", { name: /^Notices/, includeHidden: true }).isChecked()).toBe(false);
  });

  it("shows an iPhone how to install first", async () => {
    const asIphone = () => Object.defineProperty(navigator, "standalone", { value: false });
    const { page } = await world.host(
      {},
      { origin: world.server.url, prepare: (fresh) => fresh.addInitScript(asIphone) },
    );
    await openGames(page);
    await choose(page, "Take your time");
    await page.keyboard.press("Escape");
    await button(page, "Notify me").click();
    await see(page, "Add to Home Screen");
    await photograph({ "how to install": page });
  });
});
