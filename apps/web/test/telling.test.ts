import { gameById, startPosition } from "@dice-night/engine";
import { signal } from "@preact/signals";
import { Fragment, h, render } from "preact";
import { act } from "preact/test-utils";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { guideTo } from "../src/games/guides.ts";
import { uiOf } from "../src/games/index.ts";
import { PastGameRow } from "../src/games/kit/past-game.tsx";
import { playersOf } from "../src/games/kit/sides.ts";
import { PadPage } from "../src/pages/pad/pad-page.tsx";
import { useTableAlerts } from "../src/pages/table/alerts.ts";
import { Unseated } from "../src/pages/table/lobby/unseated.tsx";
import { Coach } from "../src/pages/table/play/coach-strip.tsx";
import { PodiumOf } from "../src/pages/table/result/podium.tsx";
import { loadStorage } from "../src/storage/load.ts";
import { rememberGame } from "../src/storage/past-games.ts";
import { loadWords } from "../src/text/load.ts";
import { loadPadWords } from "../src/text/load-pad.ts";
import { Notices } from "../src/ui/layout/notices.tsx";

beforeAll(() => Promise.all([loadWords("all"), loadStorage(), loadPadWords()]));

/** Gives a way to show parts, which gives their words. */
function newScreen() {
  const screen = document.createElement("div");
  onTestFinished(() => render(null, screen));
  return async (...parts) => {
    await act(() => render(h(Fragment, {}, ...parts), screen));
    return screen.textContent;
  };
}

const tenThousand = uiOf("tenThousand");
const position = startPosition(tenThousand.game, tenThousand.game.readRules(), 2);
const keep = { seat: 0, type: "keep", faces: [1] };

it("says that a keep rolls on", () => expect(tenThousand.describe(keep, position)).toBe("Keep 1 and roll on"));

it("has the coach tell how much worse a move is, and no figure that passes for its points", async () => {
  const choices = [
    { intent: { seat: 0, type: "stay" }, value: 648, best: true },
    { intent: keep, value: 596, best: false },
  ];
  const game = { ui: tenThousand, scene: { position } };
  expect(await newScreen()(h(Coach, { counsel: { unit: "points", choices }, game }))).toMatch(
    /^ Stay best on average\s+Keep 1 52.0 points worse$/,
  );
});

it.each([
  ["tenThousand", {}, ["R", "1 to 5", "S", "I"]],
  ["tenThousand", { dice: 6, inherit: "off" }, ["R", "1 to 6", "S"]],
  ["dicen", { lucky: true, reopen: "off" }, ["R", "1 to 9, 0", "C"]],
])("lists the keys that work in %s with %j", (id, rules, keys) => {
  const listed = guideTo(uiOf(id)).keys(gameById(id).readRules(rules));
  expect(listed.map(([key]) => key)).toEqual(keys);
});

it.each([
  [[10_000, 10_000], true],
  [[10_050, 10_000], false],
])("explains a win on %j only if the totals are equal", async (scores, isExplained) => {
  const ended = { ...position, scores, winners: [0], leader: 0, toMove: 0 };
  const players = playersOf({ players: ["Kim", "Mo"], moves: [] });
  const game = { ui: tenThousand, setup: tenThousand.game.setup(position.rules), scene: { position: ended }, players };
  expect((await newScreen()(h(PodiumOf, { game }))).includes("the one reached first wins")).toBe(isExplained);
});

it("lists a past game with its variant and unit", async () => {
  const result = { scores: [14, 11], places: [2, 1], sides: 2, unit: "throws" };
  const past = { id: "a", game: "dicen", endedAt: 0, players: ["Kim", "Mo"], winners: [1], seats: [0], result };
  const row = h(PastGameRow, { past: { ...past, rules: { goal: "goGo" } } });
  expect(await newScreen()(row)).toContain("DICEN · GO GO · 14 to 11 throws");
});

it("says of a pad's game whose sheet has gone that its result still counts", async () => {
  const record = { rules: position.rules, players: ["Kim", "Mo"], moves: [] };
  rememberGame("wiped", tenThousand.game, record, position, [0, 1]);
  const show = newScreen();
  expect(await show(h(PadPage, { id: "wiped" }))).toContain("The result still counts");
  expect(await show(h(PadPage, { id: "unheard-of" }))).toContain("not on this device");
});

it("lists someone in the queue once to the host, who can still ban them", async () => {
  const audience = [
    { person: "m", name: "Mo", waiting: true },
    { person: "a", name: "Ana", waiting: false },
  ];
  const table = { audience: signal(audience), waiting: signal(["Mo"]), bans: signal([]) };
  const visit = {
    table,
    view: { seats: [] },
    place: {},
    isHost: true,
    offer: (type) => type === "remove" && (() => {}),
  };
  expect(await newScreen()(h(Unseated, { visit }))).toMatch(/^Next to get a seatMo Ban\s*WatchingAna\s*Ban\s*$/);
});

it.each([
  [
    "alone, and whose wait ends first",
    [
      [[], true],
      [[], false],
      [[1], false],
    ],
    "You have a seat now.",
  ],
  [
    "on a shared phone",
    [
      [[0], true],
      [[0, 1], false],
    ],
    "Mo has a seat now.",
  ],
])("tells a player who is rotated in %s", async (_, stages, words) => {
  const table = { listen() {}, outbox: { pending: () => [] } };
  const view = { phase: "lobby", seats: ["Kim", "Mo"].map((name) => ({ name, player: name })) };
  const Alerts = ({ seats, waiting }) =>
    useTableAlerts({ table, view, info: tenThousand, rules: position.rules, place: { waiting }, seats });
  const show = newScreen();
  const told = [];
  for (const [seats, waiting] of stages)
    told.push((await show(h(Alerts, { seats, waiting }), h(Notices))).includes(words));
  expect(told.indexOf(true)).toBe(stages.length - 1);
});
