const ON = ':not([aria-disabled="true"])';

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

export const tap = (page, name) => button(page, name).first().tap();

export const see = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

/** What a plain player would tap next: inherit or stay where possible, else the main button, else a high tile, else Rematch. */
export const NEXT_TAPS = [
  `.offer [aria-keyshortcuts="I"]${ON}`,
  `.warning [aria-keyshortcuts="Y"]${ON}`,
  `.ten-thousand .foot [aria-keyshortcuts="S"]${ON}`,
  `.foot [aria-keyshortcuts~="Enter"]${ON}`,
  '.play-area:has([aria-keyshortcuts^="C"]) .hand .tile.fits',
  `.result .dock .primary${ON}`,
];

/** Waits until the page has something to tap and gives it, or gives null once it shows the result. */
export async function nextTap(page) {
  const done = ".podium";
  const found = await page.waitForFunction(
    (selectors) => selectors.find((selector) => document.querySelector(selector)),
    [done, ...NEXT_TAPS],
    { polling: 25, timeout: 90_000 },
  );
  const selector = await found.jsonValue();
  return selector === done ? null : page.locator(selector).last();
}

/** Plays by touch until the result. `beforeTap` may look at each position. */
export async function tapToTheEnd(page, beforeTap = async () => {}) {
  for (let target = await nextTap(page); target; target = await nextTap(page)) {
    await beforeTap();
    await target.tap();
  }
}

function clickNext([done, ...taps]) {
  if (document.querySelector(done)) return true;
  const next = taps.find((selector) => document.querySelector(selector));
  if (!next) return false;
  const target = [...document.querySelectorAll(next)].at(-1);
  const { x, y, width, height } = target.getBoundingClientRect();
  if (target.contains(document.elementFromPoint(x + width / 2, y + height / 2))) target.click();
  return false;
}

/** Plays until `done` is on the page. It clicks from inside, at half the cost of touches, and only what a finger would hit. */
export async function playUntil(page, done = ".podium") {
  await page.waitForFunction(clickNext, [done, ...NEXT_TAPS], { polling: 50, timeout: 240_000 });
}

/** Back to the table, from whichever sheet is open. */
export async function leaveSheet(page) {
  await page.evaluate(() => document.querySelector(".sheet-head button")?.click());
  await page.getByRole("dialog").waitFor({ state: "hidden" });
}

/** Answers an invitation with its one large button. */
export async function joinAs(page, name) {
  await page.getByLabel("Your name").fill(name);
  await page.locator("form .primary").tap();
}

export async function start(page) {
  await leaveSheet(page);
  await page.locator(".dock .primary").tap();
  await page.locator(".play-area").waitFor();
}

export async function addBot(page, level) {
  await leaveSheet(page);
  await tap(page, "Add a player");
  await tap(page, new RegExp(`^${level}`));
  await page.getByRole("dialog").waitFor({ state: "hidden" });
}

/** A touch would miss where someone else's change moves the lobby between its start and its end. */
export const unfold = (page, title) => page.locator("summary", { hasText: title }).dispatchEvent("click");

async function openFromLobby(page, name) {
  await leaveSheet(page);
  await button(page, name).dispatchEvent("click");
  await page.getByRole("dialog").waitFor();
}

/** Opens the lobby's games and presets. */
export const openGames = (page) => openFromLobby(page, "Change game");

/** Opens the variants and house rules below those. */
export async function openRules(page) {
  await openGames(page);
  await unfold(page, /house rules/i);
}

export const openSettings = (page) => openFromLobby(page, "Table settings");

/** Taps a preset or a variant, and waits until it is on. */
export async function choose(page, name) {
  await tap(page, name);
  await page.getByRole("button", { name, exact: true, pressed: true }).first().waitFor();
}

export async function addPlayer(page, name) {
  await tap(page, "Add a player");
  await page.getByLabel("Someone on this device").fill(name);
  await tap(page, "Add");
  await button(page, `Options for ${name}`).waitFor();
}

/** Any first roll on a full board leaves tiles to pick. */
export async function rollFirst(page) {
  await tap(page, "Roll");
  await page.locator(".tile.fits").first().waitFor();
}

export const seatNames = (page) => page.locator(".player-name").allTextContents();

/** Whose board the device holds. */
export const nameInHand = (page) => page.locator(".rim .player-name").textContent();

/** In seconds. */
export const stopwatchOn = async (page) => Number.parseFloat(await page.locator(".rim .stopwatch").innerText());

export async function inMenu(page, name) {
  await tap(page, "Menu");
  await page.getByRole("dialog").getByText(name).first().tap();
}

export const closeSheet = (page) => page.getByRole("dialog").getByRole("button", { name: "Close", exact: true }).tap();

/** The id of the game whose result the page shows. */
export const gameIdOf = async (page) => (await page.getByText("See the review").getAttribute("href")).split("/").pop();

/** The pips of the dice on the table. */
export const diceOn = (page) =>
  page.locator(".tray .face path").evaluateAll((pips) => pips.map((path) => path.getAttribute("d")));

/** Goes to a page as a link does, without loading anew. */
export const openPath = (page, path) =>
  page.evaluate((href) => {
    const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
    link.click();
    link.remove();
  }, path);

/** From a game on the device that has not begun, to its lobby. */
export const setUp = (page) => tap(page, "Set up");

export async function turnOnCoach(page) {
  await inMenu(page, "Table settings");
  await page.getByLabel("Coach").tap();
  await closeSheet(page);
}

/** Until a review shows the solver's figures. */
export const untilReviewed = (page) => page.getByRole("img", { name: "The race" }).waitFor();

/** From a lobby in which Kim is the only person. */
export async function removeBots(page) {
  await button(page, "Options for Kim").waitFor();
  const bots = button(page, /^Options for (?!Kim)/);
  for (let left = await bots.count(); left > 0; left--) {
    await bots.first().tap();
    await tap(page, "Remove");
    await bots.nth(left - 1).waitFor({ state: "detached" });
  }
}

/** From home. */
export const openTable = (page, game = "DICEN") =>
  tap(page.getByRole("region", { name: "Play with friends" }), new RegExp(`^${game}`));

export const openOnPhone = (page, game = "DICEN") => tap(page.getByRole("region", { name: "On this phone" }), game);
