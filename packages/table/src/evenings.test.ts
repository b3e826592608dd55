// Several devices do whatever a client can, in any order. A model that knows only what their screens showed says what
// must hold after each step.
import { legalIntents, MAX_SEATS, range, seatsIn, sum } from "@dice-night/engine";
import { ANIMALS, CHAT_MODES, CLIENT_MESSAGES, COLOURS } from "@dice-night/protocol";
import fc from "fast-check";
import { expect, it } from "vitest";
import { Evening, SECOND, SHORT } from "../test/kit.ts";
import { isPerson } from "./data/bans.ts";
import { idsOf, personOf } from "./data/players.ts";
import { SLOW_PATIENCE_MS } from "./time/slow-play.ts";

const RUNS = Number(process.env.EVENINGS ?? 150);
const SEED = Number(process.env.EVENINGS_SEED ?? 1);

/** Two of them share a name. */
const OWNERS = ["Kim", "Ana", "Mo", "Robin", "Lee", "Ana"];

const GAMES = [
  { game: "dicen", rules: SHORT },
  { game: "dicen", rules: { ...SHORT, format: "twoVsTwo" } },
  { game: "dicen", rules: { tiles: "odds", goal: "timeAttack" } },
  { game: "dicen", rules: { ...SHORT, turns: "together" } },
  { game: "tenThousand", rules: { target: 1000, opening: 0 } },
];

/** Refusals that hang on what no page can know: the timing of others, and who has just gone. */
const UNFORESEEN = [
  "justNudged",
  "seatChanged",
  "notWatching",
  "noSuchPerson",
  "noGameYet",
  "noSuchChoice",
  "staleCommitment",
  "stillConnected",
  "tooSoon",
  "justCalled",
  "cannotRemove",
];

const nth = (list, number) => list[number % list.length];

/** The payload of each message, from two numbers. */
function payloads({ evening, devices }, sender, a, b) {
  const { view } = evening;
  const seat = a % 5;
  const player = nth(view.seats, a)?.player ?? "p0";
  const target = nth([{ seat }, { player }, { player }], b);
  const own = nth([{}, target], b >> 2);
  const person = nth(devices, b).heard.place?.person ?? "nobody";
  const name = nth([...OWNERS, "Zoë"], a);
  return {
    move: sender.nextMove() ?? { seat, n: 9999, type: "roll", count: 2 },
    entropy: { commitment: view.commitment, value: "ab" },
    leave: {},
    sit: nth([{}, { seat }], b),
    stand: own,
    addPlayer: { name },
    rename: { name, ...own },
    dress: { ...own, animal: nth(ANIMALS, a), colour: nth(COLOURS, b) },
    assist: { ...own, on: a % 2 > 0 },
    swap: { ...nth([{ from: seat }, { player }], b), to: b % 5 },
    answerMove: { player: sender.heard.place.moved?.[0].player ?? player, undo: a % 2 > 0 },
    forget: nth([{}, { player }], b),
    merge: { player: nth(evening.disk.data.players, a).id, into: nth(evening.disk.data.players, b).id },
    keep: { name: "Thursday dice" },
    newSeason: {},
    notify: { subscription: null },
    look: { on: a % 2 > 0 },
    call: {},
    roster: {},
    claim: nth([{ player }, { player: nth(evening.disk.data.players, a).id }, {}], b),
    ready: { on: a % 4 > 0 },
    askToStart: {},
    renewInvite: {},
    configure: { ...nth(GAMES, a), seatAll: b % 4 === 0 },
    addBot: nth([{}, { seat }], b),
    shuffle: {},
    start: { fill: b % 4 > 0, rollOff: a % 2 > 0 },
    toLobby: {},
    abandon: {},
    settings: nth(
      [
        { locked: a % 2 > 0 },
        { spectatorsAllowed: a % 2 > 0 },
        { turnClock: 15 },
        { coach: true, pace: "fast" },
        { rotate: a % 3 > 0 },
        { countdown: true },
        { chat: nth(CHAT_MODES, a), codeHidden: true },
        { newcomersWatch: a % 2 > 0 },
        { slow: a % 2 > 0 },
      ],
      b,
    ),
    admit: { person },
    unseat: { player },
    remove: nth([target, { person }], a),
    swapIn: { player, person },
    unban: { person },
    giveSeat: sender.heard.place.answers?.[0] ?? { ...target, person },
    decline: nth([{}, { person }], a),
    pause: { paused: a % 2 > 0 },
    hurry: {},
    nudge: target,
    standIn: target,
    takeBack: own,
    transfer: own,
    follow: {},
    ping: {},
    history: {},
    legal: { seat },
    chat: { text: "Hello" },
    react: { emoji: "🍀" },
    pick: { seat: sender.seats[0] ?? seat, marks: [1] },
    hint: { seat: sender.seats[0] ?? seat, marks: [1] },
    vote: { gameId: view.gameId, n: view.moveCount, choice: nth(["stay", "keep"], a) },
    back: { player },
  };
}

class Model {
  /** By player id, in the season in play. */
  results = new Map();
  season = 1;
  counted = new Set();
  lineup = [];
  keys = [];
  accepted;

  constructor(accepted) {
    this.accepted = accepted;
  }

  /** Called with every view that the table shows. */
  see(evening, view) {
    if (view.season !== this.season) this.results.clear();
    this.season = view.season;
    if (view.phase === "playing") this.lineup = view.seats.map(({ player }) => player);
    if (view.phase !== "over" || this.counted.has(view.gameId)) return;
    this.counted.add(view.gameId);
    const { data, results } = evening.disk;
    const { winners } = evening.replayed.position;
    const { places } = results.at(-1);
    const people = new Set();
    for (const [seat, id] of [...this.lineup.entries()].sort(([a], [b]) => places[a] - places[b])) {
      if (people.has(personOf(data, id))) continue;
      people.add(personOf(data, id));
      const { games = 0, wins = 0 } = this.results.get(id) ?? {};
      this.results.set(id, { games: games + 1, wins: wins + Number(places.length > 1 && winners.includes(seat)) });
    }
  }
}

const connected = ({ devices }) => devices.filter(({ connection }) => connection && !connection.watchOnly);

function expectNobodySeatedTwice({ evening, devices }) {
  const taken = evening.view.seats.filter(({ name }) => name);
  expect(new Set(taken.map(({ player }) => player)).size).toBe(taken.length);
  expect(new Set(taken.map(({ name }) => name)).size).toBe(taken.length);
  expect(new Set(taken.map(({ animal }) => animal)).size).toBe(taken.length);
  const { seats, queue, players } = evening.disk.data;
  expect(new Set(queue).size).toBe(queue.length);
  expect(players.filter(({ id, left }) => !left && seats.includes(id) && queue.includes(id))).toEqual([]);
  const told = connected({ devices }).flatMap((device) => device.seats);
  expect(told.sort((a, b) => a - b)).toEqual(
    range(MAX_SEATS).filter((seat) => evening.view.seats[seat]?.person && evening.view.seats[seat].connected),
  );
}

function expectStandingsToAddUp(model, real) {
  const inOrder = (lines) => lines.map(({ games, wins }) => `${games} ${wins}`).sort();
  const { data } = real.evening.disk;
  const shown = data.players
    .filter((player) => player.bot || isPerson(data, player))
    .map((player) => idsOf(data, [player]).flatMap((id) => model.results.get(id) ?? []))
    .filter((lines) => lines.length > 0)
    .map((lines) => ({ games: sum(lines.map(({ games }) => games)), wins: sum(lines.map(({ wins }) => wins)) }));
  for (const { heard } of connected(real)) expect(inOrder(heard.ranking)).toEqual(inOrder(shown));
}

const step = (label, run) => ({
  check: () => true,
  toString: () => label,
  async run(model, real) {
    await run(model, real);
    if (!real.evening.table) return;
    expectNobodySeatedTwice(real);
    expectStandingsToAddUp(model, real);
    expect(connected(real).filter(({ heard }) => heard.you.host).length).toBeLessThanOrEqual(1);
  },
});

/** Half of the messages come from whoever hosts, or most of the host's would be refused. */
const send = (who, type, a, b) =>
  step(`${who} sends ${type} ${a} ${b}`, async (model, real) => {
    const here = connected(real);
    const sender = (who % 2 && here.find(({ heard }) => heard.you.host)) || nth(here, who >> 1);
    if (!sender) return;
    const payload = payloads(real, sender, a, b)[type];
    const isOffered = sender.may(type, payload);
    const before = real.evening.disk.data;
    const cause = await sender.ask(type, payload);
    if (!UNFORESEEN.includes(cause)) expect(cause === undefined, `offered as accepted: ${cause}`).toBe(isOffered);
    if (cause) return expect(real.evening.disk.data).toBe(before);
    model.accepted.add(type);
    if (type === "transfer") model.keys.push(sender.heard.transfer.key);
  });

const JOINS = [{}, {}, {}, { resume: undefined }, { resume: undefined, sit: false }, { watch: true }];

/** Also a reload. */
const join = (who, how, byLink) =>
  step(`${who} joins ${how} ${byLink}`, async (model, { evening, devices }) => {
    const device = nth(devices, who);
    const options = byLink ? { transfer: model.keys.pop() } : nth(JOINS, how);
    const { seats, queue, players, bans, host } = evening.disk.data;
    const held = players.filter((player) => player.device === device.id);
    const seated = held.filter(({ id, left }) => !left && seats.includes(id)).length;
    const belongs = held.some(({ id }) => [...seats, ...queue, host].includes(id));
    const cause = await device.connect(options);
    device.id ??= device.heard.place?.person;
    if (options.watch || options.transfer) return;
    if (belongs && !bans.some((ban) => ban.device === device.id)) expect(cause, "shut out").toBeUndefined();
    if (seated > 0 && queue.length === 0) expect(device.seats, "a second seat").toHaveLength(seated);
  });

const drop = (who) => step(`${who} drops`, (_model, { devices }) => nth(devices, who).drop());

const wait = (seconds) => step(`${seconds} s pass`, (_model, { evening }) => evening.pass(seconds * SECOND));

const restart = step("the server restarts", async (_model, { evening, devices }) => {
  const back = connected({ devices });
  await evening.crash(SECOND);
  for (const device of back) await device.connect();
});

/** These devices play on, and let bots play for those who hold the game up. */
async function playOut(evening, devices) {
  const urger = devices.find(({ seats }) => seats.length > 0);
  while (urger && evening.view.phase === "playing") {
    const mover = devices.find((device) => device.nextMove());
    const seat = seatsIn(evening.view.toMove).find((each) => urger.may("standIn", { seat: each }));
    if (evening.view.paused) await urger.do("pause", { paused: false });
    else if (mover) await mover.move();
    else if (seat !== undefined) await urger.do("standIn", { seat });
    else await evening.pass(evening.view.slow ? SLOW_PATIENCE_MS / 2 : 10 * SECOND);
  }
}

const playOn = step("they play", (_model, real) => playOut(real.evening, connected(real)));

/** Two random messages seldom follow each other like this. */
const doze = (who) =>
  step(`${who} has a bot play and takes the seat back`, async (model, real) => {
    const device = nth(connected(real), who);
    const own = { seat: device?.seats[0] };
    if (own.seat === undefined || !device.may("standIn", own)) return;
    await device.do("standIn", own);
    if (!device.may("takeBack", own)) return;
    await device.do("takeBack", own);
    model.accepted.add("takeBack");
  });

/** They play up to a choice, which a random message would seldom meet. */
const vote = step("a watcher votes", async (model, real) => {
  const { evening } = real;
  const choices = () => new Set(legalIntents(evening.replayed.game, evening.replayed.position).map(({ type }) => type));
  const mover = () => connected(real).find((device) => device.nextMove());
  const watcher = evening.device("watcher", { watch: true });
  if (await watcher.connect()) return;
  while (watcher.may("vote") && !evening.view.paused && choices().size < 2 && mover()) await mover().move();
  if (watcher.may("vote") && choices().size > 1) {
    await watcher.do("vote", { gameId: evening.view.gameId, n: evening.view.moveCount, choice: [...choices()][0] });
    model.accepted.add("vote");
  }
  await watcher.drop();
});

/**
 * One device, with only what its page offers and nobody's help, gets a game started that it plays in. The exceptions
 * are on purpose: a stranger who came to the empty table cannot host it, nor sit where newcomers only watch.
 */
async function expectToGetAGame({ evening }, device) {
  const tryTo = async (type, payload = {}) => device.may(type, payload) && (await device.do(type, payload));
  const { gameId } = evening.view;
  if (evening.view.slow) await evening.pass(SLOW_PATIENCE_MS);
  for (let tries = 0; tries < 8 && evening.view.gameId === gameId; tries++) {
    for (const type of ["takeBack", "sit", "askToStart"]) await tryTo(type);
    // A game that bots or the turn clock play on ends by itself.
    for (let seen = -1; seen !== evening.view.moveCount; await evening.pass(31 * SECOND)) seen = evening.view.moveCount;
    await tryTo("abandon");
    await playOut(evening, [device]);
    if (!device.heard.place.heir) return;
    if (device.seats.length === 0) await tryTo("unseat", { player: evening.view.seats[0]?.player });
    else await tryTo("start", { fill: true });
  }
  expect([evening.view.gameId !== gameId, device.seats.length > 0], "no game could be started").toEqual([true, true]);
}

const small = fc.nat(23);
const sending = (types) => fc.tuple(small, fc.constantFrom(...types), small, small).map((parts) => send(...parts));
const joining = fc.tuple(small, small).map(([who, how]) => join(who, how, false));
const everyType = sending(Object.keys(CLIENT_MESSAGES));

const STEPS = [
  ...range(6).map(() => everyType),
  sending(["start", "start", "sit", "transfer", "claim", "giveSeat", "leave", "takeBack", "standIn", "hint"]),
  sending(["start"]),
  sending(["claim", "claim", "giveSeat", "giveSeat", "answerMove", "merge"]),
  sending(["swapIn", "hint", "askToStart", "stand"]),
  joining,
  joining,
  small.map((who) => join(who, 0, true)),
  small.map(drop),
  small.map(doze),
  fc.constantFrom(1, 21, 31).map(wait),
  fc.constantFrom(playOn, playOn, playOn, restart, vote),
];

it("keeps every player themselves, and the table playable, whatever its devices do", async () => {
  const accepted = new Set();
  let games = 0;
  const holds = fc.asyncProperty(
    fc.commands(STEPS, { maxCommands: 90, size: "max" }),
    fc.nat(),
    small,
    async (steps, seed, who) => {
      const { game, rules } = nth(GAMES, seed);
      const evening = new Evening(rules, { game, seed });
      const model = new Model(accepted);
      evening.onShow = (view) => model.see(evening, view);
      const devices = OWNERS.map((name, index) => evening.device(index < 5 ? name : "spare", { name }));
      const real = { evening, devices };
      await fc.asyncModelRun(() => ({ model, real }), [...range(4).map((index) => join(index, 0, false)), ...steps]);
      const device = nth(connected(real), who);
      // Whoever has been forgotten has no name until they come again.
      if (device && !device.heard.place.name) await device.connect();
      if (device?.connection && !device.heard.place.newcomer) await expectToGetAGame(real, device);
      games += model.counted.size;
    },
  );
  await fc.assert(holds, { seed: SEED, numRuns: RUNS });
  expect(Object.keys(CLIENT_MESSAGES).filter((type) => !accepted.has(type))).toEqual([]);
  expect(games).toBeGreaterThan(RUNS / 2);
});
