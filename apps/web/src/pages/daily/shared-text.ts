import type { Round } from "../../games/kit/game-ui.ts";
import type { Day } from "../../storage/daily.ts";
import { text } from "../../text/index.ts";

/** So many points more than the expert's still make a close round. */
const CLOSE = 5;

function markOf({ score, left }: Round, expert: Round): string {
  if (left.length === 0) return "⭐";
  if (score <= expert.score) return "🟩";
  return score <= expert.score + CLOSE ? "🟨" : "🟥";
}

interface Shared {
  readonly day: Day;
  readonly own: readonly Round[];
  readonly expert: readonly Round[];
  readonly streak: number;
  readonly link: string;
}

/** A day's result without a roll or a tile: each round is only a mark for how it went beside the expert's. */
export function sharedText({ day, own, expert, streak, link }: Shared): string {
  const words = text.daily;
  const marks = own.flatMap((round, index) => (expert[index] ? markOf(round, expert[index]) : [])).join("");
  const notes = [
    day.accuracy !== undefined && words.sharedAccuracy(day.accuracy),
    streak > 1 && text.todaysBox.streak(streak),
  ];
  return [
    words.sharedTitle(day.date),
    marks,
    words.sharedScore(day.score, day.expert),
    notes.filter(Boolean).join(" · "),
    link,
  ]
    .filter(Boolean)
    .join("\n");
}
