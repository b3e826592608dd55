import { type DicenRules, firstBoard, freshBoard, isRace, secondBoard, tilesIn } from "@dice-night/engine/dicen";
import type { Definition } from "../../text/game-words.ts";
import { text } from "../../text/index.ts";
import { DiceRow } from "../../ui/dice/dice.tsx";
import { Board } from "./board.tsx";
import { examplesOf } from "./examples.ts";

function Pictures({ rules }: { rules: DicenRules }) {
  const boards = rules.format === "standard" ? [firstBoard] : [firstBoard, secondBoard];
  return examplesOf(rules).map(({ open, picked, dice, caption }) => (
    <figure key={caption} class="stack tight">
      <div class="well stack tight">
        {boards.map((boardOf) => (
          <Board key={boardOf} tiles={freshBoard(rules)} open={boardOf(open)} picked={boardOf(picked)} />
        ))}
      </div>
      <figcaption class="row">
        <DiceRow dice={dice} />
        {caption}
      </figcaption>
    </figure>
  ));
}

function whenStuck(rules: DicenRules): (string | false)[] {
  const words = text.dicenGuide;
  const { unluckySeven, sevenToGo, reopen } = rules;
  if (isRace(rules)) {
    return [
      unluckySeven !== "off" && words.unluckySeven.skip,
      sevenToGo !== "off" && words.untilSeven,
      words.stuckInRace,
    ];
  }
  return [
    unluckySeven !== "off" && words.unluckySeven[unluckySeven],
    sevenToGo === "retry" && words.untilSeven,
    sevenToGo === "out" && text.dicenRules.readings.oneTryForSeven,
    words.stuck,
    rules.tiles === "even" && rules.oddTotals === "skip" && words.oddWasted,
    reopen !== "off" && `${words.rescue} ${words.doubleSix[reopen]}`,
    `${words.dicen} ${rules.dicenEndsRound ? words.dicenEndsRound : words.othersPlayOn}`,
  ];
}

function explain(rules: DicenRules): string[] {
  const words = text.dicenGuide;
  const { format, goal, turns } = rules;
  const inTeams = format === "twoVsTwo";
  return [
    words.tiles(tilesIn(freshBoard(rules))),
    rules.lucky ? words.rollLucky : words.roll,
    format === "lordOfTheBoard" && words.twoBoards,
    inTeams && `${words.partners} ${words.partnerBoard[rules.partnerBoard]}`,
    goal !== "timeAttack" && (inTeams && turns !== "roll" ? words.turnsInTeams[turns] : words.turns[turns]),
    ...whenStuck(rules),
    `${words.goals[goal](rules.rounds)} ${words.ties}`,
  ].filter((sentence) => sentence !== false);
}

function keys(rules: DicenRules): Definition[] {
  const { roll, rollOne, pick, pickSecond, close, stop } = text.dicenGuide.keys;
  const isRescued = rules.reopen !== "off" && !isRace(rules);
  const all = [
    roll,
    !rules.lucky && rollOne,
    pick,
    rules.format !== "standard" && pickSecond,
    close,
    isRescued && stop,
  ];
  return all.filter((key) => key !== false);
}

export const dicenGuide = { Pictures, explain, keys };
