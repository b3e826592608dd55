import { today } from "../../days/dates.ts";
import { pathOf } from "../../site/paths.ts";
import { begunOn, dayOn, days, dueDate, streakOf } from "../../storage/daily.ts";
import { text } from "../../text/index.ts";
import { LinkRow } from "../../ui/controls/link-row.tsx";
import "./daily-card.css";

export function DailyCard() {
  const date = dueDate(Date.now());
  const day = dayOn(date);
  const streak = streakOf(days.current.value, Date.now());
  const words = text.todaysBox;
  return (
    <LinkRow
      href={pathOf({ page: "daily" })}
      look="daily-card"
      picture={
        <span class="leaf figure" aria-hidden="true">
          {new Date(date).getUTCDate()}
        </span>
      }
      title={date === today() ? words.title : words.boxOf(date)}
      notes={[
        day ? text.home.alone({ value: day.score, unit: "points" }) : words.sameDice,
        streak > 0 && words.streak(streak),
      ]}
      action={day ? words.result : begunOn(date) ? words.goOn : text.home.play}
    />
  );
}
