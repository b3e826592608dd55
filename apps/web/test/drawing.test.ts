import { legalIntents, range } from "@dice-night/engine";
import { randomGame } from "@dice-night/engine/test-kit";
import { h, options, render } from "preact";
import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { dicenUi } from "../src/games/dicen/index.ts";
import { GameView } from "../src/games/kit/game-view.tsx";
import { playersOf } from "../src/games/kit/sides.ts";
import { loadWords } from "../src/text/load.ts";

beforeAll(() => loadWords("all"));

const VIEWERS = [
  ["a watcher", undefined],
  ["a player", 0],
];

/** The table after some moves, with every prop made anew, as the page does for each move. */
function tableAfter({ game, record, steps }, count, seat) {
  const { position } = steps[count - 1];
  const mover = legalIntents(game, position).at(-1);
  const controls = seat !== undefined && {
    seat,
    legal: legalIntents(game, position, seat),
    waitingLabel: "Wait",
    isLearning: true,
    play() {},
  };
  return h(GameView, {
    ui: dicenUi,
    scene: { position, steps: steps.slice(0, count), airborne: null, lingering: true },
    players: playersOf(record, controls ? [seat] : []),
    picks: new Map(mover ? [[mover.seat, dicenUi.marksOf(mover, position)]] : []),
    ...(controls && { controls }),
    playMs: () => 0,
  });
}

function newScreen() {
  const screen = document.createElement("div");
  onTestFinished(() => render(null, screen));
  return screen;
}

/** The descriptions of the boards whose elements were made, to be compared with the screen, during `draw`. */
function boardsDrawnBy(draw) {
  const drawn = [];
  const { vnode: usual } = options;
  options.vnode = (vnode) => {
    if (/^board\b/.test(vnode.props.class)) drawn.push(vnode.props["aria-label"]);
    usual?.(vnode);
  };
  draw();
  options.vnode = usual;
  return drawn;
}

const boardsOn = (screen) => [...screen.querySelectorAll(".board")];

/** Each element with its attributes, in whatever order they were set. */
const contentsOf = (screen) => [
  screen.textContent,
  ...[...screen.querySelectorAll("*")].map(
    (each) =>
      `${each.tagName} ${[...each.attributes]
        .map(({ name, value }) => `${name}=${value}`)
        .sort()
        .join(" ")}`,
  ),
];

describe.each(VIEWERS)("for %s", (_viewer, seat) => {
  it("draws no board of thirty that a move has left as it was", () => {
    const played = randomGame(3, { game: "dicen", rules: { turns: "together", rounds: 1 }, seatCount: 30 });
    const screen = newScreen();
    expect(boardsDrawnBy(() => render(tableAfter(played, 1, seat), screen))).toHaveLength(seat === undefined ? 30 : 4);
    let changes = 0;
    for (const count of range(80).map((move) => move + 2)) {
      const before = boardsOn(screen).map((board) => board.outerHTML);
      const drawn = boardsDrawnBy(() => render(tableAfter(played, count, seat), screen));
      const changed = boardsOn(screen).filter((board) => !before.includes(board.outerHTML));
      expect(drawn.sort()).toEqual(changed.map((board) => board.getAttribute("aria-label")).sort());
      changes += changed.length;
    }
    expect(changes).toBeGreaterThan(10);
  });

  it.each([
    ["as printed", {}, 2],
    ["2 VS 2", { format: "twoVsTwo" }, 4],
    ["two boards each, all at once", { format: "lordOfTheBoard", turns: "together" }, 2],
  ])("shows after each move what a screen that came just then would: %s", (_name, rules, seatCount) => {
    const played = randomGame(5, { game: "dicen", rules: { ...rules, tiles: "odds", rounds: 2 }, seatCount });
    const screen = newScreen();
    for (const count of range(played.steps.length).map((move) => move + 1)) {
      const fresh = document.createElement("div");
      for (const each of [screen, fresh]) render(tableAfter(played, count, seat), each);
      expect(contentsOf(screen)).toEqual(contentsOf(fresh));
      render(null, fresh);
    }
  });
});
