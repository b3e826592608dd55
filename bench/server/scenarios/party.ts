import { setTimeout as delay } from "node:timers/promises";
import { HOST, launchChromium, newDevice } from "../../../apps/web/e2e/support/chromium.ts";
import {
  gameById,
  hasSeat,
  intentByKey,
  isOver,
  play,
  range,
  startPosition,
} from "../../../packages/engine/src/index.ts";
import { solverOf } from "../../../packages/solver/src/index.ts";
import { withServer } from "../launch.ts";
import { median, percentile, repeat, rounded } from "../load.ts";
import { hostedTable, join, until } from "../neighbours/clients.ts";
import { diceNight, enter } from "../systems/dice-night.ts";

const PLAYERS = 30;
const WATCHERS = 100;
const GAMES = 10;
const CPU_SLOWDOWN = 4;

const game = gameById("dicen");

/**
 * Thirty players who each send their next move as soon as their last has come back, and a hundred who watch. All get
 * every patch, but only one client decodes them, so that the load leaves the server its core.
 */
async function openParty(server, chosen) {
  const { code, host } = await hostedTable(server, 1, game.id, chosen);
  const players = [host];
  for (const seat of range(PLAYERS).slice(1)) {
    players.push(await join(server, code, 1));
    await until(() => players[seat].count("you"));
  }
  const watchers = await repeat(WATCHERS, () => join(server, code, 2, { watch: true }));
  for (const client of [...players, ...watchers]) client.send("follow");
  const { state, onStateChange } = await enter(server, code, { watch: true });

  /** Gives each move's milliseconds until its sender had it back, and the date at which it reached the screens. */
  async function playGame() {
    const [returns, shownAt, sentAt] = [[], [], []];
    const lastGame = state.gameId;
    let position = startPosition(game, game.readRules(chosen), PLAYERS);
    const made = players.map(() => 0);
    const answered = players.map(() => 0);

    function moveIfDue(seat) {
      if (sentAt[seat] !== undefined || answered[seat] !== made[seat] || !hasSeat(position.toMove, seat)) return;
      sentAt[seat] = performance.now();
      players[seat].send("move", { ...solverOf(game).casual(position, seat), n: made[seat], ref: "m" });
    }
    for (const [seat, player] of players.entries()) {
      player.heard = (type) => {
        if (type === "refused") throw new Error(player.last(type).message);
        if (type !== "done") return;
        returns.push(performance.now() - sentAt[seat]);
        sentAt[seat] = undefined;
        answered[seat]++;
        moveIfDue(seat);
      };
    }
    function follow() {
      if (state.gameId === lastGame) return;
      if (state.moveCount > shownAt.length) {
        const intent = intentByKey(game, position, state.lastSeat, state.lastKey);
        position = play(game, position, intent, state.lastAt, () => [...state.dice]).position;
        made[state.lastSeat]++;
        shownAt.push(Date.now());
      }
      for (const seat of players.keys()) moveIfDue(seat);
    }
    onStateChange(follow);
    host.send("start");
    if (!(await until(() => isOver(position) && returns.length === shownAt.length, 120))) throw new Error("No end");
    onStateChange.remove(follow);
    return { returns, shownAt };
  }
  return { code, playGame };
}

const withLimits = (measure) => withServer({ ...diceNight, env: { RATE_LIMITS: "on", TRUST_PROXY: "on" } }, measure);

export const party = () =>
  withLimits(async (server) => {
    const { playGame } = await openParty(server, { turns: "together" });
    await playGame();
    const startedAt = performance.now();
    const returns = [];
    for (const _game of range(GAMES)) returns.push(...(await playGame()).returns);
    return {
      "a player's own move": {
        moves: returns.length,
        "per second": Math.round((1000 * returns.length) / (performance.now() - startedAt)),
        "median ms": rounded(median(returns)),
        "p99 ms": rounded(percentile(returns, 0.99)),
      },
    };
  });

/** Notes the date of each frame, with the number of moves that it shows. */
const NOTE_FRAMES = `window.frames_ = [];
  (function note() {
    frames_.push([Date.now(), Number(document.querySelector(".game-view")?.dataset.shown ?? 0)]);
    requestAnimationFrame(note);
  })()`;

/** A phone that watches draws all thirty boards. The game is one long round of GO GO, since a round's end holds screens. */
export const partyPage = () =>
  withLimits(async (server) => {
    const { code, playGame } = await openParty(server, { turns: "together", goal: "goGo" });
    const browser = await launchChromium();
    try {
      const device = await newDevice(browser, `http://${HOST}:${server.port}`, { reducedMotion: "no-preference" });
      const page = await device.newPage();
      await page.goto(`/${code}`);
      await page.getByText("Just watch").tap();
      await page.locator(".lobby").waitFor();
      await (await device.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
      await delay(2000);
      const rows = {};
      for (const number of [1, 2, 3]) {
        await page.evaluate(NOTE_FRAMES);
        const { shownAt } = await playGame();
        await page.locator(".podium").waitFor();
        const frames = await page.evaluate("frames_");
        const lags = shownAt.map((date, move) => frames.find(([, shown]) => shown > move)[0] - date);
        rows[`game ${number}`] = {
          moves: shownAt.length,
          "per second": Math.round((1000 * shownAt.length) / (shownAt.at(-1) - shownAt[0])),
          "median ms behind": median(lags),
          "most ms behind": percentile(lags, 1),
        };
      }
      return rows;
    } finally {
      await browser.close();
    }
  });
