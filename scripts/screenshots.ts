// Plays the built app and photographs it: the pictures in docs/images, the link preview and the home-screen icons.
// Run `npm run build` first, then `npx tsx scripts/screenshots.ts`.
import { mkdirSync, writeFileSync } from "node:fs";
import { startServer } from "../apps/server/test/support/server.ts";
import {
  chromiumPath,
  HOST,
  HOW_TO_GET_CHROMIUM,
  launchChromium,
  newDevice,
} from "../apps/web/e2e/support/chromium.ts";
import { shrink, sideBySide } from "../apps/web/e2e/support/pictures.ts";
import { addBot, playUntil, start, untilReviewed } from "../apps/web/e2e/support/play.ts";

const PHONE = [390, 780];
const IMAGES = new URL("../docs/images/", import.meta.url);
const PUBLIC = new URL("../apps/web/public/", import.meta.url);

/** Some way into a round, with tiles to choose from. */
const GOOD_BOARD = ":has(.overview .closed ~ .closed) .hand:has(.closed ~ .closed):has(.fits ~ .fits ~ .fits)";

/** Everyone is on the board, and the player may stay or roll on. */
const OWN_CHOICE =
  '.ten-thousand:not(:has(.track[style*="--share: 0;"])) [aria-keyshortcuts="S"][aria-disabled="false"]';

if (!chromiumPath) throw new Error(`This ${HOW_TO_GET_CHROMIUM}`);
const server = await startServer({ PUBLIC_URL: "https://dice.example" });
const browser = await launchChromium();

async function visit(path, viewport, rules = {}) {
  const storage = { preferences: { name: "Kim", fast: true, hints: false }, rules };
  const page = await (await newDevice(browser, `http://${HOST}:${server.port}`, { viewport, storage })).newPage();
  await page.goto(path);
  await page.evaluate(() => document.fonts.ready.then(() => true));
  return page;
}

async function openTable(page, game, bots) {
  await page.getByRole("region", { name: "Play with friends" }).getByText(game).first().tap();
  for (let bot = 1; bot <= bots; bot++) {
    await addBot(page, "Casual");
    await page.locator(".person .player-name").nth(bot).waitFor({ state: "attached" });
  }
  await page.evaluate(() => scrollTo(0, 0));
  return page.locator(".table-code").innerText();
}

async function photographDicen() {
  const page = await visit("/", PHONE, { dicen: { format: "twoVsTwo" } });
  await page.locator(".home").waitFor();
  const home = await page.screenshot();
  const code = await openTable(page, "2 VS 2", 2);
  const lobby = await page.screenshot();
  const tv = await visit(`/${code}/tv`, [1280, 720]);
  await start(page);
  await playUntil(page, `.play-area:has(.team-head .crown)${GOOD_BOARD}`);
  for (let picked = 0; await page.locator(".hand .fits").count(); picked++) {
    await page
      .locator(".hand .fits")
      .nth(picked === 0 ? 1 : -1)
      .tap();
    await tv.locator(".picked").nth(picked).waitFor();
  }
  const pictures = { home, lobby, board: await page.screenshot(), tv: await tv.screenshot() };

  await playUntil(page);
  await tv.locator(".awards").waitFor();
  const podium = await tv.screenshot();
  await page.setViewportSize({ width: 1280, height: 860 });
  await page.getByText("See the review").tap();
  await untilReviewed(page);
  await page
    .getByText(/^See move/)
    .first()
    .tap();
  await page.evaluate(() => scrollTo(0, 0));
  return { ...pictures, podium, review: await page.screenshot() };
}

async function photographTenThousand() {
  const page = await visit("/", PHONE);
  await openTable(page, "Dice 10,000", 3);
  await start(page);
  const hasSetAside = () => page.locator(".set-aside .die").count();
  for (await playUntil(page, OWN_CHOICE); !(await hasSetAside()); await playUntil(page, OWN_CHOICE)) {
    await page.locator('.foot [aria-keyshortcuts^="R"]').tap();
  }
  return page.screenshot();
}

try {
  const [{ home, lobby, board, tv, podium, review }, dice] = await Promise.all([
    photographDicen(),
    photographTenThousand(),
  ]);
  const phones = await sideBySide(browser, [home, lobby, board, dice], [1660, 830]);
  mkdirSync(IMAGES, { recursive: true });
  for (const [name, png] of Object.entries({ phones, tv, podium, review }))
    writeFileSync(new URL(`${name}.png`, IMAGES), shrink(png));

  const preview = await sideBySide(browser, [home, board, dice], [1200, 630], { type: "jpeg", quality: 80 });
  writeFileSync(new URL("preview.jpg", PUBLIC), preview);
  for (const size of [192, 512]) {
    const icon = await (await visit("/icon.svg", [size, size])).screenshot({ omitBackground: true });
    writeFileSync(new URL(`icon-${size}.png`, PUBLIC), shrink(icon));
  }
  // iOS rounds the corners itself, and would fill transparent ones with black.
  const touchIcon = await visit("/icon.svg", [180, 180]);
  await touchIcon
    .locator("rect")
    .first()
    .evaluate((ground) => ground.removeAttribute("rx"));
  writeFileSync(new URL("touch-icon.png", PUBLIC), shrink(await touchIcon.screenshot()));
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
