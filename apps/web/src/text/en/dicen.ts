import type { Miss } from "@dice-night/engine/dicen";
import { counted, list, ordinal } from "./format.ts";

const total = (tiles: readonly number[]) => tiles.join(" + ");

export const dicen = {
  round: "Round",
  progress: (round: number, rounds: number) => (rounds === 1 ? "One round" : `Round ${round} of ${rounds}`),
  withPenalty: (result: string, penalty: number) => `${result} + ${penalty}`,

  board: (open: readonly number[]) => (open.length > 0 ? `Open tiles: ${list(open)}` : "All tiles closed"),
  boardOf: (name: string, index: number | null) =>
    index === null ? `${name}’s board` : `${name}’s board ${index + 1}`,
  tile: (tile: number, open: boolean) => (open ? `Tile ${tile}` : `Tile ${tile}, closed`),
  partner: "partner",
  open: (points: number) => `${points} open`,
  outWith: (points: number) => `out with ${points}`,
  outBriefly: (points: number) => `out ${points}`,
  dicen: "DICEN!",
  needsSeven: "needs a 7",
  throws: (count: number) => counted(count, "throw", "throws"),
  done: (result: string) => `done in ${result}`,
  doneBriefly: (result: string) => `done ${result}`,
  total: "Total",
  ranking: "Ranking",
  placeOf: (place: number, sides: number) => `${ordinal(place)} of ${sides}`,
  climbed: (places: number) => (places > 0 ? `▲${places}` : `▼${-places}`),
  stillIn: (count: number) => `${count} still in`,
  roundIsOver: (round: number) => `Round ${round} is over`,

  roll: "Roll",
  rollCount: (count: number) => (count === 1 ? "Roll one die" : "Roll two dice"),
  close: (tiles: readonly number[]) => `Close ${total(tiles)}`,
  reopen: (tiles: readonly number[]) => `Reopen ${total(tiles)}`,
  onPartnersBoard: (move: string) => `${move} (partner’s board)`,
  onBoards: (move: string, boards: readonly number[]) => `${move} (board ${boards.map((at) => at + 1).join(" + ")})`,
  stop: "Stop",
  pickTiles: "Pick tiles",
  pickedSoFar: (tiles: readonly number[]) => `${total(tiles)} + …`,

  prompts: {
    roll: "Roll, then close tiles. Open tiles count against you.",
    rollInRace: "Roll and close tiles until none is left.",
    rollSeven: "Roll a 7 to start. Until then, nothing closes.",
    oneDie: "No tile above 6 is open, so one die is allowed.",
    close: (sum: number) => `Tap bright tiles that add up to ${sum}.`,
    closeLucky: "Close the total, or the tiles on the faces.",
    rescue: "Reopen what is bright to stay in, or stop.",
    partnersBoard: (sum: number, partner: string) => `${sum} does not fit here, so it goes on ${partner}’s board.`,
    countdown: "Most have finished. Keep moving, or a bot takes over.",
    suggest: (partner: string) => `Tap tiles to point them out to ${partner}.`,
    suggested: (partner: string, tiles: readonly number[]) => `${partner} suggests ${total(tiles)}.`,
  },

  rolled: (name: string, sum: number) => `${name} rolled ${sum}.`,
  started: "That 7 starts the round.",
  rescueOffered: (sum: number) => `${sum} closes nothing, but doubles rescue.`,
  closed: (name: string, tiles: readonly number[], owner: string | null) =>
    `${name} closed ${total(tiles)}${owner === null ? "" : ` on ${owner}’s board`}.`,
  reopened: (name: string, tiles: readonly number[], owner: string | null) =>
    `${name} reopened ${total(tiles)}${owner === null ? "" : ` on ${owner}’s board`} and stays in.`,
  misses: {
    noFit: (sum, twoBoards) => (twoBoards ? `${sum} fits neither board` : `${sum} fits no open tiles`),
    oddTotal: (sum) => `${sum} is odd, and every tile is even`,
    unluckySeven: () => "7 is the unlucky number",
    needsSeven: () => "It takes a 7 to start",
  } satisfies Record<Miss, (sum: number, twoBoards: boolean) => string>,
  wasted: (why: string) => `${why}: a wasted throw.`,
  out: (why: string, points: number) => `${why}: out with ${points}.`,
  stopped: (name: string) => `${name} stopped`,
  calledDicen: (side: string, penalty: number | null) =>
    `DICEN! ${side} shut the box${penalty === null ? "" : `: +${penalty} for the others`}.`,
  cleared: (side: string, result: string) => `${side} cleared the board in ${result}.`,
  roundOver: (round: number, scores: string) => `Round ${round}: ${scores}.`,
  sideScore: (side: string, score: string) => `${side} ${score}`,

  moments: {
    dicen: (side: string) => ({ title: "DICEN!", detail: `${side} shut the box` }),
    rescue: (name: string) => ({ title: "Doubles!", detail: `${name} can be rescued` }),
    cleared: (side: string, result: string) => ({ title: "Cleared!", detail: `${side} in ${result}` }),
    roundOver: (round: number, scores: string) => ({ title: `Round ${round} is over`, detail: scores }),
  },
};
