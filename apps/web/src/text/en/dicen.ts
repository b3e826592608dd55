import type { Miss } from "@dice-night/engine/dicen";
import type { Score, Stressed, Who } from "../game-words.ts";
import { counted, list, ordinal, scored, subject, Whose, whose } from "./grammar.ts";

const total = (tiles: readonly number[]) => tiles.join(" + ");

const aim = (wins: boolean) => (wins ? "win" : "lead");

/** A roll that closes nothing. */
interface Missed {
  readonly miss: Miss;
  readonly sum: number;
  readonly twoBoards: boolean;
}

const why = ({ miss, sum, twoBoards }: Missed) =>
  ({
    noFit: twoBoards ? `${sum} fits neither board` : `${sum} fits no open tiles`,
    oddTotal: `${sum} is odd, and every tile is even`,
    unluckySeven: "7 is the unlucky number",
    needsSeven: "It takes a 7 to start",
  })[miss];

const outOn = (points: number) => `out with ${counted(points, "point", "points")}`;

export const dicen = {
  round: "Round",
  progress: (round: number, rounds: number) =>
    rounds === 1 ? "One round" : round === rounds ? "Last round" : `Round ${round} of ${rounds}`,

  board: (open: readonly number[]) => (open.length > 0 ? `Open tiles: ${list(open)}` : "All tiles closed"),
  boardOf: (who: Who, index: number | null) =>
    index === null ? `${Whose(who)} board` : `${Whose(who)} board ${index + 1}`,
  tile: (tile: number, open: boolean) => (open ? `Tile ${tile}` : `Tile ${tile}, closed`),
  left: (points: number) => `${counted(points, "point", "points")} open`,
  outOn,
  outBriefly: (points: number) => `out ${points}`,
  dicen: "DICEN!",
  needsSeven: "needs a 7",
  throws: (count: number) => counted(count, "throw", "throws"),
  done: (result: Score) => `done in ${scored(result)}`,
  doneBriefly: (result: string) => `done ${result}`,
  total: (score: string) => `total ${score}`,
  stakes: {
    getTo: (left: number, wins: boolean): Stressed => ["Get to ", String(left), ` or less to ${aim(wins)}`],
    getTeamTo: (now: number, left: number, wins: boolean): Stressed => [
      `Get the team’s ${now} down to `,
      String(left),
      ` to ${aim(wins)}`,
    ],
    needsDicen: (wins: boolean): Stressed => ["It takes a ", "DICEN", ` to ${aim(wins)}`],
    canShut: (sum: number): Stressed => ["Roll ", String(sum), " to shut the box"],
    clearInThrows: (throws: number, wins: boolean): Stressed => [
      "Clear within ",
      counted(throws, "throw", "throws"),
      ` to ${aim(wins)}`,
    ],
    clearInTime: (time: string, wins: boolean): Stressed => ["Clear within ", time, ` to ${aim(wins)}`],
  },
  ranking: "Ranking",
  placeOf: (place: number, sides: number) => `${ordinal(place)} of ${sides}`,
  stillIn: (count: number) => `${count} still in`,
  roundIsOver: (round: number) => `Round ${round} is over`,

  roll: "Roll",
  rollCount: (count: number) => (count === 1 ? "Roll one die" : "Roll two dice"),
  close: (tiles: readonly number[]) => `Close ${total(tiles)}`,
  reopen: (tiles: readonly number[]) => `Reopen ${total(tiles)}`,
  onPartnersBoard: (move: string) => `${move} (partner’s board)`,
  onBoards: (move: string, boards: readonly number[]) => `${move} (board ${boards.map((at) => at + 1).join(" + ")})`,
  leaves: (points: number) => (points === 0 ? "shuts the box" : `leaves ${points}`),
  ways: "Ways to make the total",
  stop: "Stop",
  pickTiles: "Pick tiles",
  andRoll: {
    close: (tiles: readonly number[]) => `Close ${total(tiles)} and roll`,
    reopen: (tiles: readonly number[]) => `Reopen ${total(tiles)} and roll`,
  },
  suggest: { oneDie: "Suggest one die", twoDice: "Suggest two dice", stop: "Suggest stopping" },
  asSuggested: (partner: Who) => `as ${partner.name} suggests`,
  whatToClose: (who: Who) => `What should ${who.name} close?`,
  diceCount: (count: number) => (count === 1 ? "One die" : "Two dice"),
  goals: { points: "Lowest total wins.", goGo: "Fewest throws win.", timeAttack: "Shortest time wins." },
  onToRound: (round: number) => `On to round ${round}`,

  /** Under "Your turn". */
  tasks: {
    rollEither: "Roll one die or two",
    rollSeven: "Roll a 7 to start",
    close: (sum: number) => `Close tiles that make ${sum}`,
    closeLucky: "Close the total, or the faces",
    rescue: "Reopen outlined tiles, or stop",
    suggest: "Tap tiles to suggest",
  },
  prompts: {
    points: "Open tiles count against you.",
    race: "Close every tile.",
    countdown: "The others are waiting. Keep moving, or a bot takes over.",
  },
  goesOnBoardOf: (sum: number, partner: Who) => `${sum} goes on ${whose(partner)} board.`,
  onYourBoard: (partner: Who, sum: number) => `${partner.name} is playing ${sum} on your board.`,

  rolled: (who: Who, sum: number) => `${subject(who)} rolled ${sum}.`,
  started: "That 7 starts the round.",
  rescueOffered: (sum: number) => `${sum} closes nothing, but doubles rescue.`,
  closed: (who: Who, tiles: readonly number[], owner: Who | null) =>
    `${subject(who)} closed ${total(tiles)}${owner ? ` on ${whose(owner)} board` : ""}.`,
  reopened: (who: Who, tiles: readonly number[], owner: Who | null) =>
    `${subject(who)} reopened ${total(tiles)}${owner ? ` on ${whose(owner)} board` : ""} to stay in.`,
  wasted: (missed: Missed) => `${why(missed)}: a wasted throw.`,
  out: (missed: Missed, points: number) => `${why(missed)}: ${outOn(points)}.`,
  stopped: (who: Who, points: number) => `${subject(who)} stopped: ${outOn(points)}.`,
  calledDicen: (side: Who, penalty: number | null) =>
    `DICEN! ${subject(side)} shut the box${penalty === null ? "" : `: +${penalty} for the others`}.`,
  cleared: (side: Who, result: Score) => `${subject(side)} cleared the board in ${scored(result)}.`,
  roundOver: (round: number, results: readonly (readonly [side: Who, score: string])[]) =>
    `Round ${round}: ${results.map(([side, score]) => `${subject(side)} ${score}`).join(", ")}.`,

  moments: {
    dicen: (side: Who, penalty: number | null) => ({
      title: "DICEN!",
      detail: `${subject(side)} shut the box${penalty === null ? "" : `: +${penalty} for the others`}`,
    }),
    rescue: (who: Who) => ({ title: "Doubles!", detail: `${subject(who)} can be rescued` }),
    cleared: (side: Who, result: Score) => ({ title: "Cleared!", detail: `${subject(side)} in ${scored(result)}` }),
  },
  news: {
    dicen: (side: Who, penalty: number) => ({
      title: `${subject(side)} shut the box!`,
      detail: `+${penalty} for everyone else`,
    }),
    cleared: (side: Who, result: Score) => ({ title: `${subject(side)} cleared the board!`, detail: scored(result) }),
  },
};
