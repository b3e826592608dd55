// A real table and the page's real presenter on a simulated clock.

import { beatOf } from "../../apps/web/src/games/kit/beats.ts";
import { CHOICE_MS } from "../../apps/web/src/games/kit/length/simulate.ts";
import { moveWithoutChoice } from "../../apps/web/src/games/kit/no-choice.ts";
import { Presenter } from "../../apps/web/src/show/presenter.ts";
import { isSettled, movesOf } from "../../apps/web/src/show/scene.ts";
import { hasSeat, isOver, legalIntents, range, replayMove } from "../../packages/engine/src/index.ts";
import { solverOf } from "../../packages/solver/src/index.ts";
import { Evening } from "../../packages/table/test/kit.ts";

/** From seeing that there is nothing to do to the tap on the table. */
const HURRY_AFTER_MS = 500;

const SWITCHES = { autoRoll: true, autoForced: true };

/** Someone at a page who has the switches on, and keeps count of how their time is spent. */
function scriptedPlayer(evening, device, { choose, hurries }) {
  const { game, position: start } = evening.replayed;
  const { time } = evening;
  const [seat] = device.seats;
  const viewer = { seats: [seat], pace: "normal" };
  const presenter = new Presenter(start, [], {
    beatOf: (step) => beatOf(game, viewer, step),
    thrown() {},
    landed() {},
  });
  const player = { presenter, waits: [], endedAt: null };
  let [plannedFor, wait] = [-1, null];

  function isBusy({ position, airborne, lingering, steps }, legal) {
    const shown = airborne ?? (lingering && !beatOf(game, viewer, steps.at(-1)).isBreak && steps.at(-1));
    return legal.length > 0 || shown?.move?.seat === seat || (isOver(position) && !lingering);
  }

  function hurry(since) {
    if (wait !== since || hasSeat(presenter.scene.peek().position.toMove, seat)) return;
    if (device.may("hurry")) void device.ask("hurry");
    presenter.hurry();
  }

  presenter.scene.subscribe((scene) => {
    const legal = isSettled(scene) ? legalIntents(game, scene.position, seat) : [];
    if (isBusy(scene, legal)) {
      if (wait)
        player.waits.push({
          ms: time.now() - wait.at,
          after: scene.steps[wait.from - 1],
          steps: scene.steps.slice(wait.from),
        });
      wait = null;
    } else if (!wait) {
      const since = { at: time.now(), from: scene.steps.findLastIndex(({ move }) => move.seat === seat) + 1 };
      wait = since;
      if (hurries) time.after(HURRY_AFTER_MS, () => hurry(since));
    }
    if (isOver(scene.position) && isSettled(scene)) player.endedAt ??= time.now();
    if (legal.length === 0) return;
    const n = movesOf(scene, seat);
    if (n === plannedFor) return;
    plannedFor = n;
    const { afterMs = CHOICE_MS } = moveWithoutChoice(game.setup(start.rules), legal, SWITCHES) ?? {};
    time.after(afterMs, () => device.do("move", { ...choose(game, scene.position, seat), n }));
  });
  return player;
}

/** Makes each seat's moves, with their dice, as a record has them. */
function following({ moves }, chance) {
  const remaining = [...moves];
  return (_game, _position, seat) => {
    const {
      dice,
      at: _at,
      by: _by,
      ...intent
    } = remaining.splice(
      remaining.findIndex((move) => move.seat === seat),
      1,
    )[0];
    chance.loaded = dice ? [dice] : [];
    return intent;
  };
}

/** Plays one game. Gives its length, and the first player's stretches of waiting with the moves shown in each. */
export async function simulate({ game, rules, people, bots, hurries = false, seed = 1, record }) {
  const evening = new Evening(rules, { game, seed });
  const choose = record ? following(record, evening.chance) : (played, ...at) => solverOf(played).casual(...at);
  evening.advisor = { ...evening.advisor, botMove: choose };
  const { time } = evening;
  globalThis.setTimeout = (task, ms) => time.after(ms, task);
  globalThis.clearTimeout = (cancel) => cancel?.();

  const devices = await evening.seat("Kim", ...range(people - 1).map((index) => `Player ${index}`));
  for (const _bot of range(bots)) await devices[0].do("addBot");
  await devices[0].do("start");
  const startedAt = time.now();
  let { position } = evening.replayed;
  const players = devices.map((device) => scriptedPlayer(evening, device, { choose, hurries }));
  let steps = [];
  evening.onShow = () => {
    const move = evening.disk.moves[steps.length];
    if (!move) return;
    steps = [...steps, replayMove(evening.replayed.game, position, move)];
    position = steps.at(-1).position;
    for (const { presenter } of players) presenter.advanceTo(steps);
  };
  const [first] = players;
  while (first.endedAt === null) await evening.pass(10_000);
  return { ms: first.endedAt - startedAt, waits: first.waits };
}
