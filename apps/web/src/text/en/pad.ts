import { capitalised, counted, inWords, list, number, percent } from "./grammar.ts";

const dice = (count: number) => (count === 1 ? "one die" : `${inWords(count)} dice`);

/** An entry that the rules cannot give, and the figure that it runs up against. */
interface Slip {
  readonly name: string;
  readonly points: number;
  readonly bound: number;
}

/** The score pad for real dice. */
export const pad = {
  title: "Keep score",
  newGame: "New game",
  notHere: "That sheet is not on this device.",
  onlyResultLeft:
    "This browser no longer has the sheet of this game, which happens when its data is cleared. The result still counts in Your games.",
  whoPlays: "Who is playing?",
  inOrder: "In the order in which you sit.",
  player: (place: number) => `Player ${place}`,
  remove: (name: string) => `Remove ${name}`,
  seats: (min: number, max: number) => `These rules are for ${min === max ? min : `${min} to ${max}`} players.`,
  allAtOnce: "Play all at once, which seats more",
  otherSheets: "Other sheets",
  goOn: "Open",

  sheet: "Score sheet",
  undo: "Undo",
  redo: "Redo",
  erase: "Erase",
  /** An entry, for a screen reader. */
  cell: (name: string, row: number, figures: string, isImpossible: boolean) =>
    `${name}, row ${row}: ${figures}${isImpossible ? ", against the rules" : ""}`,
  writeFor: (name: string) => `Write for ${name}`,
  leads: (name: string) => `In the lead: ${name}`,
  correctHow: "Tap any entry to correct it.",

  whoStarts: "Someone else starts? Tap their +.",
  turnOf: (name: string) => `${name}’s turn`,
  /** Above a figure, in a very narrow column. */
  needs: "needs",
  typeHow: "Type the turn’s points.",
  diceHow: "Tap the dice that are set aside.",
  tapDice: "Tap dice",
  typePoints: "Type points",
  die: (face: number) => `Die ${face}`,
  bust: "Bust",
  nextRoll: "Next roll",
  bank: "Bank",
  wins: "Wins!",
  inherit: (points: number, count: number) => `Inherit ${number(points)} with ${dice(count)}`,
  /** Before a row of keys, one for each count of dice. */
  howManyDice: "With how many dice?",
  diceLeft: (count: number, chance: number) => `${capitalised(dice(count))} left: ${percent(chance)} to score`,
  allBack: "All the dice come back.",
  mustScore: "Every die that is set aside must score.",
  settle: "Ask the expert",
  settleHow: (points: number) => `Tap every die of the roll to see what it scores. The turn so far: ${number(points)}.`,
  nothingScores: "Nothing scores.",
  expert: {
    needsRoll: (count: number) => `For the expert’s choice, tap the whole roll: ${dice(count)}.`,
    stays: (points: number) => `The expert would bank ${number(points)}.`,
    keeps: (faces: readonly number[], count: number) =>
      `The expert would keep ${list(faces)}, and roll ${dice(count)}.`,
    inherits: "The expert would inherit.",
    startsFresh: "The expert would not inherit, but start fresh.",
  },

  startsRound: (name: string, round: number) => `${name} starts round ${round}.`,
  anyOrder: "Tap a + to write for someone else.",
  stillOpen: (name: string) => `${name}: what is still open?`,
  tapTiles: "Tap the tiles",
  typeSum: "Type the sum",
  dicen: "DICEN! ⭐",
  write: "Write",
  writePoints: (points: number) => `Write ${number(points)}`,
  throwsOf: (name: string) => `${name}: throws`,
  secondsOf: (name: string) => `${name}: seconds`,
  allThrow: "Throws each",
  allTimed: "One clock for all",
  countThrow: "+1 throw",
  oncePerLap: "once each time round the table",
  startStopwatch: "Start the clock",
  /** Under a name, on the button that ends their race. */
  cleared: "has cleared",
  reset: "Back to 0",
  typeResult: "Type it",
  useStopwatch: "Use the stopwatch",
  useCounter: "Count the throws",

  cannotBe: "That cannot be right",
  faults: {
    outOfTurn: ({ name }: Slip) => `It is not ${name}’s turn here.`,
    afterTheEnd: () => "It comes after the end of the game.",
    offStep: ({ points, bound }: Slip) => `No dice score ${number(points)}: every score is a multiple of ${bound}.`,
    underOpening: ({ name, points, bound }: Slip) =>
      `${name} needs ${number(bound)} in one turn to start scoring, and ${number(points)} is less.`,
    underMinimum: ({ points, bound }: Slip) =>
      `At this table a turn needs ${number(bound)}, and ${number(points)} is less.`,
    mustRollOn: () => "All the dice score, and at this table they must be rolled again.",
    noOffer: ({ bound }: Slip) => `It inherits ${number(bound)}, which is not on offer.`,
    noWinAtOnce: () => "With six dice, five 1s do not win at once.",
    overTheTiles: ({ points, bound }: Slip) => `All the tiles add up to ${bound}, so ${number(points)} cannot be open.`,
    noSuchTiles: ({ points }: Slip) => `No tiles in this game add up to ${number(points)}.`,
    secondDicen: () => "At this table the first DICEN ends the round, so there is no second.",
    tooFewThrows: ({ bound }: Slip) => `It takes at least ${bound} throws to close these tiles.`,
  },
  /** `fault` is one of `faults`. */
  inEntry: (entry: number, name: string, fault: string) => `Entry ${number(entry)}, for ${name}: ${fault}`,
  impossible: (count: number) => `${counted(count, "entry breaks", "entries break")} the rules`,
  correctIt: "Correct it",
  changeRule: "Change the rule",
  correcting: (name: string, was: string) => `${name}: instead of ${was}`,
  missing: (name: string) => `${name}: the missing entry`,
  reworked: "All after it is worked out again.",
  writeMissing: "Write the missing entry",
  endMoved: "Correct an earlier entry, change the rules, or let the game end there.",
  strikeOut: (count: number) => `Remove ${counted(count, "entry", "entries")}`,

  players: "Players",
  rename: (name: string) => `Rename ${name}`,
  leaves: "Leaves",
  comesBack: "Comes back",
  newcomer: "Someone joins",
  sitsAfter: "Sits after",
  add: "Add",
  missedTurns: "A newcomer starts at 0. Whoever has left cannot win.",
  missedRounds: "A missed round counts as its highest score. Whoever has left cannot win.",
  standIn: "Teams keep their four seats. If someone takes one over, rename it.",
  paperOnly: "Show only the sheet",
  paperOnlyHow: "For a big screen. Write in another window.",
  delete: "Delete this sheet",
  deleteSure: "Delete it, with its result",
  withRealDice: "Played with real dice",
  files: {
    save: "Save the sheet",
    open: "Open a saved sheet",
    openAnyway: "Open it, and correct it there",
    cutOff: "This sheet is cut off or damaged. Save it again.",
    damaged: "This sheet is damaged.",
    wrongKind: "This file is not a score sheet. Choose one that came from “Save the sheet”.",
  },
};
