import { isOver, isTimed, itemAt, type Position, placesOf, type Seat, type Setup, sum } from "@dice-night/engine";
import type { ReviewAnswer, ReviewedSeat } from "@dice-night/protocol";
import type { Players } from "../../games/kit/game-ui.ts";
import { type NamedSide, namedSides } from "../../games/kit/sides.ts";
import { NOTICEABLE } from "../../text/formats.ts";
import type { Catalogue } from "../../text/index.ts";
import { CHANCE_DIGITS, inStep, type Mistake, risksCertainWin } from "./mistakes.ts";

/** A choice at the finish that gives away this chance to win is the story of the game. */
const DECISIVE_CHANCE = 0.1;

/** One cause is most of a margin when it weighs this many times the other. */
const MOSTLY = 2;

type Verdicts = Catalogue["review"]["verdicts"];
type Figures = Parameters<Verdicts["dice"]>[0];
type Causes = Pick<Figures, "dice" | "choices" | "automatic">;

/** The answer to "Was it luck?". */
type Verdict = Figures & { readonly kind: keyof Verdicts };

interface ReviewedGame {
  readonly setup: Setup;
  readonly position: Position;
  readonly players: Players;
  readonly answer: ReviewAnswer;
  readonly mistakes: readonly Mistake[];
}

const holds = ({ members }: NamedSide, seat: Seat) => members.some((member) => member.seat === seat);

/** What the dice gave a side, and what its own choices and those made in its stead gave away. */
function causesOf({ seats }: ReviewAnswer, { members }: NamedSide): Causes {
  const total = (figure: (seat: ReviewedSeat) => number) => sum(members.map(({ seat }) => figure(itemAt(seats, seat))));
  return {
    dice: total(({ luck }) => luck),
    choices: total(({ own }) => own.lost),
    automatic: total(({ lost, own }) => lost - own.lost),
  };
}

/** Each cause counts in the winner's favour. */
function marginKind({ dice, choices, automatic }: Causes): Verdict["kind"] {
  if (automatic >= NOTICEABLE && automatic > Math.max(dice, choices)) return "automatic";
  if (dice < NOTICEABLE && choices < NOTICEABLE) return "timing";
  if (dice < NOTICEABLE) return dice > -NOTICEABLE ? "choices" : "choicesDespiteDice";
  if (choices < NOTICEABLE) return "dice";
  if (dice >= MOSTLY * choices) return "mostlyDice";
  return choices >= MOSTLY * dice ? "mostlyChoices" : "both";
}

function aloneKind({ dice, choices, automatic }: Causes): Verdict["kind"] {
  if (automatic > Math.max(Math.abs(dice), choices)) return "automatic";
  return Math.abs(dice) >= choices ? "aloneDice" : "aloneChoices";
}

/** Holds a loser against the winner, a winner against the runner-up, and someone alone against the average. */
export function verdictOn({ setup, position, players, answer, mistakes }: ReviewedGame, seat: Seat): Verdict {
  const places = placesOf(setup, position);
  const sides = namedSides(setup, players).sort((a, b) => itemAt(places, a.seat) - itemAt(places, b.seat));
  const own = itemAt(
    sides,
    sides.findIndex((side) => holds(side, seat)),
  );
  const rival = sides.find((side) => side !== own);
  const common = { unit: answer.unit, best: 0, played: 0 };
  if (!rival || !isOver(position)) {
    const causes = causesOf(answer, own);
    const kind = !isOver(position) ? "unfinished" : isTimed(setup) ? "aloneTimed" : aloneKind(causes);
    return { ...common, ...causes, winner: own, loser: own, kind };
  }

  const hasWon = (side: NamedSide) => position.winners.includes(side.seat);
  const [winner, loser] = hasWon(own) ? [own, rival] : [rival, own];
  const [ahead, behind] = [causesOf(answer, winner), causesOf(answer, loser)];
  const causes = {
    dice: ahead.dice - behind.dice,
    choices: behind.choices - ahead.choices,
    automatic: behind.automatic - ahead.automatic,
  };
  const figures = { ...common, ...causes, winner, loser };
  if (hasWon(loser)) return { ...figures, kind: "shared" };
  if (isTimed(setup)) return { ...figures, kind: "timed" };

  const slipsOf = (side: NamedSide) => mistakes.filter(({ step }) => holds(side, step.move.seat));
  // Whoever rolled away a certain win handed it to the winner, from whatever place they then finished in.
  const losers = hasWon(own) ? sides.filter((side) => !hasWon(side)) : [own];
  const gambler = losers.find((side) => slipsOf(side).some(({ why }) => risksCertainWin(why)));
  if (gambler) return { ...figures, loser: gambler, kind: "rolledAway" };
  const [worst] = slipsOf(loser);
  if (worst?.why?.kind === "winChance" && worst.cost.amount >= DECISIVE_CHANCE) {
    return { ...figures, best: worst.why.best, played: inStep(worst.why, CHANCE_DIGITS), kind: "finish" };
  }
  const chanceTaken = sum(
    loser.members
      .map(({ seat }) => itemAt(answer.seats, seat))
      .map(({ winChanceLost, own }) => winChanceLost - own.winChanceLost),
  );
  return { ...figures, kind: chanceTaken >= DECISIVE_CHANCE ? "automaticFinish" : marginKind(causes) };
}
