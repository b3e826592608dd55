import {
  checkDice,
  checkSeed,
  type DiceVerdict,
  firstRestoredMove,
  type Game,
  type GameRecord,
  isOver,
  isSheet,
  itemAt,
  legalIntents,
  type Position,
  printable,
  readRecord,
  replay as replayRecord,
  type ScoreUnit,
  seatsIn,
} from "@dice-night/engine";
import { readSheet, replaySheet, type Sheet } from "@dice-night/engine/sheet";
import { counted, type Report } from "./report.ts";

function scoreText(score: number, unit: ScoreUnit): string {
  return unit === "milliseconds" ? `${(score / 1000).toFixed(3)} s` : counted(score, unit.slice(0, -1));
}

function verdictText(verdict: DiceVerdict, restoredAt: number | undefined): string {
  const allFollow = (rolls: number) => (rolls === 1 ? "the one roll follows" : `all ${rolls} rolls follow`);
  switch (verdict.kind) {
    case "fair":
      return restoredAt === undefined
        ? `Dice: ${allFollow(verdict.rolls)} from the secret that was committed to before the start.`
        : `Dice: ${allFollow(verdict.rolls)} from the record's secrets. The game went on after a restore: from move ${restoredAt} on, the server chose its secret knowing the players' entropy.`;
    case "noSecret":
      return "Dice: not checked, since the record holds no secret.";
    case "wrongSecret":
      return "Dice: NOT FAIR. The secret is not the one that was committed to.";
    case "changedRoll": {
      const { moveIndex, found, expected } = verdict;
      return `Dice: NOT FAIR. Move ${moveIndex + 1} shows ${found.join(", ")} where the secret gives ${expected.join(", ")}.`;
    }
  }
}

const seedText = (seeded: boolean): string =>
  seeded
    ? "Dice: every roll follows from the record's seed."
    : "Dice: NOT THE SEED'S. A roll differs from what it gives.";

/** How the game stands, and each player's total. */
function standing(game: Game, position: Position, players: readonly string[], length: string): string[] {
  const names = players.map(printable);
  const named = (seats: readonly number[]) => seats.map((seat) => itemAt(names, seat)).join(" and ");
  const { unit } = game.setup(position.rules);
  const outcome = isOver(position)
    ? `won by ${named(position.winners)}`
    : `not finished, ${named(seatsIn(position.toMove))} to move`;
  return [
    `${game.name}, ${length}, ${outcome}.`,
    ...names.map((name, seat) => `  ${name}: ${scoreText(itemAt(position.scores, seat), unit)}`),
  ];
}

const resultOf = (position: Position) => ({
  over: isOver(position),
  scores: position.scores,
  winners: position.winners,
});

function ofRecord(record: GameRecord): Report {
  const replayed = replayRecord(record);
  const { game, position } = replayed;
  const verdict = checkDice(record.fairness, record.moves);
  const restoredAt = firstRestoredMove(record.fairness, record.moves);
  const seeded = record.seed === undefined ? null : checkSeed(replayed, record.seed);
  return {
    json: {
      ...resultOf(position),
      legal: legalIntents(game, position),
      fair: verdict.kind === "noSecret" ? null : verdict.kind === "fair",
      seeded,
      restoredAt,
    },
    text: [
      ...standing(game, position, record.players, counted(record.moves.length, "legal move")),
      seeded === null ? verdictText(verdict, restoredAt) : seedText(seeded),
    ].join("\n"),
  };
}

function ofSheet(sheet: Sheet): Report {
  const { game, position, lines } = replaySheet(sheet);
  const length = `a score sheet of ${lines.length} ${lines.length === 1 ? "entry" : "entries"}`;
  return { json: resultOf(position), text: standing(game, position, sheet.players, length).join("\n") };
}

export const replay = (input: unknown): Report =>
  isSheet(input) ? ofSheet(readSheet(input)) : ofRecord(readRecord(input));
