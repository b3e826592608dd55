import { setTimeout as delay } from "node:timers/promises";
import { Protocol } from "colyseus.js";
import { HOST, launchChromium, newDevice } from "../../../apps/web/e2e/support/chromium.ts";
import { gameById, hasSeat, intentByKey, play, range, startPosition } from "../../../packages/engine/src/index.ts";
import { solverOf } from "../../../packages/solver/src/index.ts";
import { withServer } from "../launch.ts";
import { median, percentile, repeat, rounded } from "../load.ts";
import { hostedTable, join, until } from "../neighbours/clients.ts";
import { diceNight, enter } from "../systems/dice-night.ts";

const PLAYERS = 30;
const WATCHERS = 100;
const GAMES = 40;
const PAGE_GAMES = Number(process.env.RUNS ?? 5);
const CPU_SLOWDOWN = 4;

const game = gameById("dicen");

/**
 * Thirty players who each send their next move as soon as their last has come back, and a hundred who watch. All get
 * every patch, but only its first copy is decoded: 130 phones would not queue for one core to read theirs.
 */
async function openParty(server, chosen, thinkMs = 0) {
  const rules = game.readRules({ ...chosen, turns: "together", rounds: 1 });
  const { code, host } = await hostedTable(server, 1, game.id, rules);
  // A bot must not finish anyone's round: every move is timed from its sending.
  host.send("settings", { countdown: false });
  const players = [host];
  while (players.length < PLAYERS) {
    await until(() => players.at(-1).count("you"));
    players.push(await join(server, code, 1));
  }
  const watchers = await repeat(WATCHERS, () => join(server, code, 2, { watch: true }));
  const decoder = await enter(server, code, { watch: true });
  const { state } = decoder;
  for (const client of [...players, ...watchers]) client.send("follow");
  await delay(1500);
  decoder.connection.transport.ws.onmessage = null;

  let [decoded, position, returns, shownAt] = [0, null, [], []];
  const moveAs = players.map((player, seat) => {
    let [patches, sentAt] = [0, 0];
    function move(gameId = state.gameId) {
      if (gameId !== state.gameId || !hasSeat(position.toMove, seat)) return;
      sentAt = performance.now();
      player.send("move", { ...solverOf(game).casual(position, seat), n: state.seats[seat].moves, ref: "move" });
    }
    player.socket.on("message", (data) => {
      if (data[0] !== Protocol.ROOM_STATE_PATCH || ++patches <= decoded) return;
      decoded++;
      const { gameId, moveCount } = state;
      decoder.serializer.patch(data, { offset: 1 });
      if (state.gameId !== gameId) {
        position = startPosition(game, rules, PLAYERS);
        for (const first of moveAs) first();
      } else if (state.moveCount > moveCount) {
        const intent = intentByKey(game, position, state.lastSeat, state.lastKey);
        position = play(game, position, intent, state.lastAt, () => [...state.dice]).position;
        shownAt.push(Date.now());
      }
    });
    player.heard = (type) => {
      if (type === "refused") throw new Error(player.last(type).message);
      if (type !== "done") return;
      returns.push(performance.now() - sentAt);
      if (thinkMs === 0) move();
      else setTimeout(move, thinkMs, state.gameId);
    };
    return move;
  });

  /** Gives each move's milliseconds until its sender had it back, and the date at which anyone first had it. */
  async function playGame() {
    [returns, shownAt] = [[], []];
    host.send("start");
    const isOver = () => state.phase === "over" && returns.length > 0 && returns.length === shownAt.length;
    if (!(await until(isOver, 120))) throw new Error("The game did not end");
    return { returns, shownAt };
  }
  return { code, playGame };
}

export const party = () =>
  withServer(diceNight, async (server) => {
    const { playGame } = await openParty(server, {});
    for (const _warmUp of range(4)) await playGame();
    const [startedAt, before] = [performance.now(), await server.usage()];
    const returns = [];
    for (const _game of range(GAMES)) returns.push(...(await playGame()).returns);
    return {
      "a player's own move": {
        moves: returns.length,
        "per second": Math.round((1000 * returns.length) / (performance.now() - startedAt)),
        "server CPU ms per move": rounded(((await server.usage()).cpuMs - before.cpuMs) / returns.length),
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
const pageBehind = (thinkMs) =>
  withServer(diceNight, async (server) => {
    const { code, playGame } = await openParty(server, { goal: "goGo" }, thinkMs);
    const browser = await launchChromium();
    try {
      const device = await newDevice(browser, `http://${HOST}:${server.port}`, { reducedMotion: "no-preference" });
      const page = await device.newPage();
      await page.goto(`/${code}`);
      await page.getByText("Just watch").tap();
      await page.locator(".lobby").waitFor();
      await (await device.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
      await page.evaluate(NOTE_FRAMES);
      const [lags, rates, worsts] = [[], [], []];
      for (const _game of range(PAGE_GAMES)) {
        await delay(2000);
        await page.evaluate("frames_ = []");
        const { shownAt } = await playGame();
        await page.locator(".podium").waitFor();
        const frames = await page.evaluate("frames_");
        const behind = shownAt.map((date, move) => frames.find(([, shown]) => shown > move)[0] - date);
        lags.push(...behind);
        worsts.push(Math.max(...behind));
        rates.push((1000 * shownAt.length) / (shownAt.at(-1) - shownAt[0]));
      }
      return {
        "moves per second": Math.round(median(rates)),
        "median ms behind": median(lags),
        "most, median game": median(worsts),
        "most, any game": Math.max(...worsts),
      };
    } finally {
      await browser.close();
    }
  });

export const partyPage = async () => ({
  "without a pause": await pageBehind(0),
  "50 ms between a player's moves": await pageBehind(50),
  "200 ms between a player's moves": await pageBehind(200),
});
