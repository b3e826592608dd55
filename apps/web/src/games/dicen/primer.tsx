import { sum } from "@dice-night/engine";
import { type DicenRules, freshBoard, isRace, tilesIn } from "@dice-night/engine/dicen";
import { text } from "../../text/index.ts";
import { DiceRow } from "../../ui/dice/dice.tsx";
import type { Primer } from "../kit/primer.tsx";

export const ROLL = [5, 3];

/** Best first: two tiles that are not the faces show most plainly that only the sum counts. */
const WAYS = [[2, 6], [1, 7], ROLL, [sum(ROLL)]];
const LUCKY_WAYS = [ROLL, [sum(ROLL)]];

export function tilesClosed(rules: DicenRules): readonly number[] {
  const inPlay = tilesIn(freshBoard(rules));
  return (rules.lucky ? LUCKY_WAYS : WAYS).find((way) => way.every((tile) => inPlay.includes(tile))) ?? [];
}

function aboutSevens(rules: DicenRules): string | false {
  const words = text.primer.dicen;
  const isOut = (reading: string) => reading === "out" && !isRace(rules);
  if (rules.sevenToGo !== "off") return isOut(rules.sevenToGo) ? words.sevenFirst : words.untilSeven;
  return rules.unluckySeven !== "off" && (isOut(rules.unluckySeven) ? words.sevenOut : words.sevenWasted);
}

function aboutBoards({ format, partnerBoard }: DicenRules): string | false {
  const words = text.primer.dicen;
  return format === "twoVsTwo" ? words.partnerBoard[partnerBoard] : format === "lordOfTheBoard" && words.twoBoards;
}

const sentences = (...all: (string | false)[]) => all.filter(Boolean).join(" ");

export const dicenPrimer: Primer<DicenRules> = {
  turn(rules) {
    const words = text.primer.dicen;
    const tiles = tilesClosed(rules).map((tile) => (
      <b key={tile} class="primer-tile">
        {tile}
      </b>
    ));
    return [
      { picture: <DiceRow dice={ROLL} />, words: sentences(words.roll, aboutSevens(rules)) },
      { picture: tiles, words: sentences(rules.lucky ? words.closeLucky : words.close, aboutBoards(rules)) },
    ];
  },
  goal(rules) {
    const words = text.primer.dicen;
    const whose = rules.format === "twoVsTwo" ? "team" : "own";
    return [isRace(rules) ? words.clear[whose] : words.openCounts[whose], words.wins[rules.goal]];
  },
};
