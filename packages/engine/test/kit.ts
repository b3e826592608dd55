import {
  GAMES,
  gameById,
  isOver,
  legalIntents,
  play,
  RECORD_FORMAT,
  Refusal,
  range,
  replayMove,
  seatsIn,
  startPosition,
} from "../src/index.ts";

/** Mulberry32: numbers in [0, 1) that repeat for a seed. */
export function seededRandom(seed) {
  let state = seed >>> 0;
  return () => {
    state = (state + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

export const pick = (random, items) => items[Math.floor(random() * items.length)];

export const rollWith = (random) => (count) => range(count).map(() => 1 + Math.floor(random() * 6));

/** Any allowed rule set, with ranges kept low so that games stay short. */
export function randomRules(game, random) {
  const valueFor = (option) =>
    option.kind === "choice"
      ? pick(random, option.values)
      : option.min + option.step * Math.floor(random() * Math.min(12, (option.max - option.min) / option.step / 3));
  const chosen = Object.entries(game.options).map(([name, option]) => [name, valueFor(option)]);
  try {
    return game.readRules(Object.fromEntries(chosen));
  } catch (error) {
    if (error instanceof Refusal) return randomRules(game, random);
    throw error;
  }
}

/** A whole game of random legal moves, as its record and its steps. */
export function randomGame(seed, fixed = {}) {
  const random = seededRandom(seed);
  const game = fixed.game ? gameById(fixed.game) : pick(random, GAMES);
  const rules = fixed.rules ? game.readRules(fixed.rules) : randomRules(game, random);
  const { minSeats, maxSeats } = game.setup(rules);
  const seatCount = fixed.seatCount ?? pick(random, range(maxSeats + 1).slice(minSeats));
  const steps = [];
  let position = startPosition(game, rules, seatCount);
  for (let at = 0; !isOver(position); at += Math.floor(random() * 900)) {
    const step = play(game, position, pick(random, legalIntents(game, position)), at, rollWith(random));
    steps.push({ ...step, before: position });
    position = step.position;
  }
  const players = range(seatCount).map((seat) => `Seat ${seat}`);
  const record = { format: RECORD_FORMAT, game: game.id, rules, players, moves: steps.map(({ move }) => move) };
  return { game, record, steps, position };
}

/** Plays a game from a script of moves, for tests that read as the rules do. */
export function scripted(game, rules, seatCount, changes = {}) {
  const script = {
    position: { ...startPosition(game, game.readRules(rules), seatCount), ...changes },
    events: [],
    at: 0,
    /** The seat is the first that is to move, unless the intent names one. */
    play(intent, dice) {
      const seat = seatsIn(script.position.toMove)[0] ?? 0;
      const move = { seat, ...intent, dice, at: script.at };
      const { position, events } = replayMove(game, script.position, move);
      return Object.assign(script, { position, events });
    },
    legal: () => legalIntents(game, script.position),
    movers: () => seatsIn(script.position.toMove),
    event: (type) => script.events.find((event) => event.type === type),
  };
  return script;
}
