import {
  chosenOptions,
  type Game,
  type GameRecord,
  gameById,
  type Intent,
  isOver,
  isTimed,
  itemAt,
  legalIntents,
  MAX_RECORD_MOVES,
  MAX_SEED_LENGTH,
  type Position,
  play,
  RECORD_FORMAT,
  type RecordedMove,
  replay,
  rollFromSeed,
  startPosition,
  takesSeed,
} from "@dice-night/engine";
import { readName } from "@dice-night/protocol";
import * as v from "valibot";
import { dateOfSeed } from "../days/daily-seed.ts";
import { pathOf } from "../site/paths.ts";
import { type KnownRules, knownRules } from "../storage/known-rules.ts";
import { fromFragment, toFragment } from "./fragment.ts";

/** What a reader should know of how a game was played: with the coach, a stopped clock, or moves made for the player. */
const CAVEATS = ["coached", "paused", "helped"] as const;

/** One person's finished game on a seed. */
export interface Run {
  readonly name: string;
  /** The start of the game's id, by which a device knows its own game. */
  readonly mark: string;
  readonly caveats: readonly (typeof CAVEATS)[number][];
  readonly record: GameRecord;
}

export interface Challenge extends KnownRules {
  readonly seed: string;
  /** The challenger's, and in an answer also the friend's. */
  readonly runs: readonly Run[];
}

type LinkFault = "damaged" | "unknownRules" | "illegalMoves";

const MARK_LENGTH = 6;

/** A move is one character: this one for the first of the choices, the next for the second, and so on. */
const FIRST_CHOICE = "0".charCodeAt(0);

const runShape = v.object({
  name: v.pipe(v.string(), v.transform(readName)),
  mark: v.pipe(
    v.string(),
    v.transform((mark) => mark.slice(0, MARK_LENGTH)),
  ),
  moves: v.pipe(v.string(), v.maxLength(MAX_RECORD_MOVES)),
  /** In a timed game: the milliseconds before each move. */
  waits: v.optional(v.array(v.pipe(v.number(), v.minValue(0), v.maxValue(2 ** 40)))),
  caveats: v.optional(v.array(v.string()), []),
});

const shape = v.object({
  game: v.string(),
  rules: v.record(v.string(), v.unknown()),
  seed: v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_SEED_LENGTH)),
  runs: v.pipe(v.array(runShape), v.minLength(1), v.maxLength(2)),
});

/** By key, so that a link does not depend on the order in which the engine finds them. */
const choicesIn = (game: Game, position: Position): Intent[] =>
  [...legalIntents(game, position)].sort((a, b) => (game.key(a) < game.key(b) ? -1 : 1));

export function runOf(record: GameRecord, name = itemAt(record.players, 0)): Run {
  const holds = {
    coached: record.coached,
    paused: record.pausedRuns?.length,
    helped: record.moves.some(({ by }) => by),
  };
  return { name, mark: record.id?.slice(0, MARK_LENGTH) ?? "", caveats: CAVEATS.filter((each) => holds[each]), record };
}

function packRun({ name, mark, caveats, record }: Run): v.InferInput<typeof runShape> {
  const { game, start, steps } = replay(record);
  const choices = steps.map(({ before, move }) =>
    choicesIn(game, before).findIndex((choice) => game.key(choice) === game.key(move)),
  );
  const waits = record.moves.map(({ at }, index) => at - (record.moves[index - 1]?.at ?? 0));
  return {
    name,
    mark,
    moves: choices.map((choice) => String.fromCharCode(FIRST_CHOICE + choice)).join(""),
    ...(isTimed(game.setup(start.rules)) && { waits }),
    ...(caveats.length > 0 && { caveats: [...caveats] }),
  };
}

/** It carries neither dice nor scores: those follow from the seed and the choices. */
export function challengeLink(origin: string, runs: readonly Run[]): string {
  const { game: id, rules, seed } = itemAt(runs, 0).record;
  const game = gameById(id);
  const content = { game: id, rules: chosenOptions(game, game.readRules(rules)), seed, runs: runs.map(packRun) };
  return `${origin}${pathOf({ page: "challenge" })}#${toFragment(content)}`;
}

/** Undefined unless the moves make exactly one whole game. */
function unpackRun(
  { game, rules, seed }: Omit<Challenge, "runs">,
  packed: v.InferOutput<typeof runShape>,
): Run | undefined {
  const { name, mark, waits, caveats } = packed;
  if (isTimed(game.setup(rules)) && waits?.length !== packed.moves.length) return undefined;
  const moves: RecordedMove[] = [];
  let position = startPosition(game, rules, 1);
  for (const [index, character] of [...packed.moves].entries()) {
    const choice = choicesIn(game, position)[character.charCodeAt(0) - FIRST_CHOICE];
    if (!choice) return undefined;
    const at = (moves.at(-1)?.at ?? 0) + (waits?.[index] ?? 0);
    const step = play(game, position, choice, at, rollFromSeed(game, seed, position));
    moves.push(step.move);
    position = step.position;
  }
  if (!isOver(position)) return undefined;
  const record: GameRecord = { format: RECORD_FORMAT, game: game.id, rules, players: [name], seed, moves };
  return { name, mark, caveats: CAVEATS.filter((each) => caveats.includes(each)), record };
}

/** Undefined unless this page can play them alone on the seed. A day's dice go only with the printed rules. */
function termsOf({ game: id, rules: chosen, seed }: v.InferOutput<typeof shape>): Omit<Challenge, "runs"> | undefined {
  const known = knownRules(id, chosen);
  if (!known) return undefined;
  const { game, rules } = known;
  const suitsSeed = !dateOfSeed(seed) || Object.keys(chosenOptions(game, rules)).length === 0;
  return suitsSeed && takesSeed(game, game.setup(rules).minSeats) ? { game, rules, seed } : undefined;
}

function contentOf(fragment: string): v.InferOutput<typeof shape> | undefined {
  try {
    return v.parse(shape, fromFragment(fragment));
  } catch {
    return undefined;
  }
}

/** Reads what follows the `#`, and plays its games through. */
export function readChallengeLink(fragment: string): Challenge | LinkFault {
  const content = contentOf(fragment);
  if (!content) return "damaged";
  const terms = termsOf(content);
  if (!terms) return "unknownRules";
  const runs = content.runs.map((packed) => unpackRun(terms, packed));
  return runs.every((run) => run !== undefined) ? { ...terms, runs } : "illegalMoves";
}
