import { expect, it } from "vitest";
import { createTable } from "../../../server/test/support/client.ts";
import { audit } from "../support/audit.ts";
import { photograph } from "../support/pictures.ts";
import { button, closeSheet, joinAs, openTable, playUntil, see, start, tap } from "../support/play.ts";
import { browserSuite } from "../support/suite.ts";

const PHONE = { viewport: [360, 640] };

async function shareLinkOn(page) {
  await tap(page, /invite people/);
  const link = await page.locator(".link-text").innerText();
  await photograph({ invitation: page });
  await closeSheet(page);
  return link;
}

async function typeCode(world, code, name) {
  const page = await world.visit("/", { name, ...PHONE });
  await page.getByLabel("Table code").fill(code.toLowerCase());
  await tap(page, "Join");
  return page;
}

browserSuite("A server with its default settings", { RATE_LIMITS: undefined, BOT_DELAY_MS: undefined }, (world) => {
  it("plays a whole game of 2 VS 2, joined by link and by typed code", async () => {
    const host = await world.visit("/", { name: "Kim", ...PHONE });
    await openTable(host, "2 VS 2");
    const link = await shareLinkOn(host);
    const [, code] = /\/([A-Z]{4})#invite=[\w-]{22}$/.exec(link);
    const byLink = await world.visit(link, PHONE);
    await byLink.getByRole("heading", { name: "Kim invites you to DICEN · 2 VS 2" }).waitFor();
    await byLink.getByLabel("Your name").fill("Ana");
    const byCode = await typeCode(world, code, "Mo");
    await see(byCode, "No fit? Use your partner’s board.");
    const fourth = (await world.guest(code, "Robin")).autoplay();
    await see(byLink, "Mo and Robin are here.");
    await tap(byLink, "Take the last seat");
    for (const guest of [byLink, byCode]) await tap(guest, "I’m ready");
    await fourth.do("ready");
    await see(host, "Everyone is ready");
    expect(byLink.url()).toBe(`${world.origin}/${code}`);
    await photograph({ "all ready": host });

    await start(host);
    await Promise.all([host, byLink, byCode].map((page) => playUntil(page)));
    expect([fourth.state.phase, fourth.state.seats.map(({ bot }) => bot)]).toEqual(["over", ["", "", "", ""]]);
    await photograph({ "result of 2 VS 2": byCode });
  });
});

browserSuite("A sleeping table", { ASLEEP_MS: 0 }, (world) => {
  it("lets its link in at once, and someone who typed its code once a player is there", async () => {
    const { code, invite } = await createTable(world.server);
    const typist = await typeCode(world, code, "Mo");
    await see(typist, "Nobody is at this table just now.");
    await audit(typist, "asleep");
    await photograph({ asleep: typist });

    const tv = await world.visit(`/${code}/tv#invite=${invite}`);
    await tv.locator(".tv").waitFor();
    const invited = await world.visit(`/${code}#invite=${invite}.`, PHONE);
    await invited.reload();
    await joinAs(invited, "Ana");
    await button(typist, "Options for Ana").waitFor();
    expect(await shareLinkOn(typist)).toBe(`${world.origin}/${code}#invite=${invite}`);
  });
});
