import { expect, it } from "vitest";
import { audit, expectToFit } from "./support/audit.ts";
import { THREES } from "./support/dice.ts";
import { photograph } from "./support/pictures.ts";
import {
  addBot,
  button,
  choose,
  closeSheet,
  openGames,
  openRules,
  openSettings,
  playUntil,
  see,
  start,
  tap,
  untilReviewed,
} from "./support/play.ts";
import { browserSuite } from "./support/suite.ts";

const SMALL = { viewport: [320, 568] };
const PHONES = [
  [1280, 800],
  [740, 360],
  [390, 844],
  [320, 568],
];

browserSuite("A family's own rules", { seeded: true }, (world) => {
  it("plays Farkle on a small phone, with its card, the coach, an expert, the TV and the review", async () => {
    const { page, code } = await world.host({ game: "tenThousand" }, SMALL);
    const tv = await world.visit(`/${code}/tv`, { viewport: [1280, 720] });
    await openRules(page);
    await choose(page, "Farkle");
    await see(tv, "Dice: 6");
    await see(page, "a turn averages 542 points");
    const target = page.getByLabel("Points to reach");
    await target.fill("3.020");
    await target.blur();
    await see(page, "Type a number from 1,000 to 50,000, in steps of 50. It is still 10,000.");
    await photograph({ "refused number": page });
    await target.fill("3.000");
    await target.blur();
    await see(tv, "Points to reach: 3,000");
    await openSettings(page);
    await page.getByLabel("Coach").tap();
    await addBot(page, "Expert");
    await openRules(page);
    await audit(page, "house rules");
    await tap(page, "Rules of this table");
    const card = await page.locator(".scoring-card").innerText();
    expect(card).toMatch(
      /100\s+300\s+1,000\s+2,000\s+3,000.*A run, 1 to 6: 1,500\s+Three pairs: 1,500\s+Two triples: 2,500/s,
    );
    await audit(page, "the scoring card");
    await photograph({ "farkle card": page, "farkle TV lobby": tv });
    await closeSheet(page);

    await world.server.loadDice([6], [1], [2, 2, 3, 3, 4, 4], [1, 2, 3, 4, 6, 5]);
    await start(page);
    await playUntil(page, '[aria-keyshortcuts="S"][aria-disabled="false"]');
    await page.locator(".choice.best").waitFor();
    await page.keyboard.press("6");
    await see(page, "1,500 points for three pairs");
    await expect.poll(() => tv.locator(".picked").count()).toBe(6);
    await expectToFit(page, "tenThousand", PHONES);
    await audit(page, "six dice");
    await photograph({ farkle: page, "farkle TV": tv });
    await tap(page, /^Roll six dice/);
    await see(page, "1,500 points for a run");
    await playUntil(page);
    await page.getByText("See the review").tap();
    await untilReviewed(page);
  });

  it("plays twelve tiles by thumb and by key, and shows the pick on the TV", async () => {
    const { page, code } = await world.host({ rules: { tiles: "twelve", rounds: 1 } }, SMALL);
    for (const name of ["Ana", "Mo", "Robin"]) (await world.guest(code, name)).autoplay();
    const tv = await world.visit(`/${code}/tv`, { viewport: [1280, 720] });
    await openRules(page);
    await see(page, "a round averages 33.9 points");
    await world.server.loadDice([6, 6], ...THREES);
    await start(page);
    await tap(page, "Roll");
    await button(page, "Pick tiles").waitFor();
    await page.keyboard.press("Minus");
    await button(page, /^Close 11 \+ 1/).waitFor();
    await page.keyboard.press("Equal");
    await expect.poll(() => tv.locator(".picked").allInnerTexts()).toEqual(["12"]);
    await expectToFit(page, "dicen", PHONES);
    await audit(page, "twelve tiles");
    await photograph({ twelve: page, "twelve TV": tv });
    await playUntil(page);
  });

  it("shows each preset's seats and length, and keeps a mix when a preset is tapped", async () => {
    const { page, code } = await world.host();
    const guest = await world.join(code, "Ana", SMALL);
    await tap(guest, "About this game");
    await see(guest, "The usual rules.");
    await openGames(page);
    await expect
      .poll(() => page.locator(".choice-card", { hasText: "Pub box" }).innerText())
      .toMatch(/Nine tiles.*1 to 30 players · \d+\smin/s);
    await photograph({ presets: page });
    await openRules(page);
    await choose(page, "Unlucky Number 7");
    await see(guest, "a total of 7 puts you out of the round");
    await page.getByLabel("Rolling a 7").selectOption("skip");
    await see(guest, "a total of 7 is a wasted throw");
    await photograph({ variants: page, "at a glance": guest });
    await audit(page, "variants");

    await choose(page, "All at once");
    await see(guest, "Order of play: All at once");
    await choose(page, "Your own mix");
    await see(guest, "Rolling a 7: Wastes the throw");
    await start(page);
    await guest.getByRole("dialog").waitFor({ state: "hidden" });
    await see(await world.join(code, "Mo"), "At this table: Unlucky Number 7 · Rolling a 7: Wastes the throw");
  });

  it("saves rules under a name that stays text, and opens a table from their link", async () => {
    const name = "<img src=x> Oma’s";
    const { page } = await world.host({ rules: { tiles: "twelve", rounds: 2 } }, SMALL);
    await openRules(page);
    await page.getByLabel("A name for these rules").fill(name);
    await tap(page, "Save");
    const link = await page.locator(".saved-rules .link-text").textContent();
    await audit(page, "our rules");
    await photograph({ "our rules": page });
    await choose(page, "As printed");
    await page.getByLabel("A name for these rules").fill(name);
    await tap(page, "Save");
    await see(page, `You already have other rules called ${name}.`);
    await photograph({ "taken name": page });
    await page.reload();
    await openGames(page);
    await choose(page, name);

    const friend = await world.visit(link, { name: "Ana" });
    await see(friend, /Twelve tiles · Rounds: 2/);
    await friend.reload();
    await see(friend.locator(".table-game"), name);
    await friend.goto(link.slice(0, -3));
    await see(friend, "This link is damaged");

    await openRules(page);
    await choose(page, "Pub box");
    await tap(page, "Save");
    await tap(page, "Replace them");
    await see(page.locator(".choice-card", { hasText: name }), "Classic nine");
    await tap(page, "Delete");
    await tap(page, "Delete them");
    await button(page, name).waitFor({ state: "hidden" });
  });

  it("gives each house rule's default and variant on the rules page, and each variant's pictures", async () => {
    const page = await world.visit("/rules", SMALL);
    await see(page, /^In Even\..*Default: Puts you out\.$/);
    await page.getByLabel("Rules", { exact: true }).selectOption("Lord of the Board");
    await expect.poll(() => page.locator("figure").first().locator(".board").count()).toBe(2);
    await photograph({ "rules page": page });
    await page.goto("/rules/tenThousand");
    await see(page, "of equal totals, the one that was reached first");
  });
});
