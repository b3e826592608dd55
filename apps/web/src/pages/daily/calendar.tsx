import { itemAt } from "@dice-night/engine";
import { useId } from "preact/hooks";
import { usePlace } from "../../app/place.ts";
import { today } from "../../days/dates.ts";
import { pathOf } from "../../site/paths.ts";
import { begunOn, dayOn, isStillClosed } from "../../storage/daily.ts";
import { text } from "../../text/index.ts";
import { Icon } from "../../ui/controls/icon.tsx";
import { firstWeekday, monthAfter, monthBefore, monthOf, weeksOf } from "./month.ts";
import "./calendar.css";

function DayCell({ date }: { date: string }) {
  const number = new Date(date).getUTCDate();
  if (isStillClosed(date)) return <span class="day soft">{number}</span>;
  const day = dayOn(date);
  const played = day?.counted ? "counted" : "late";
  const unplayed = begunOn(date) ? "begun" : "open";
  return (
    <a
      class={`day ${day ? played : unplayed}`}
      href={pathOf({ page: "daily", date })}
      aria-current={date === today() ? "date" : undefined}
    >
      <span class="unseen">{day ? text.daily.days[played](date, day.score) : text.daily.days[unplayed](date)}</span>
      <span aria-hidden="true">
        {day ? <small class="line">{number}</small> : number}
        {day && <strong>{day.score}</strong>}
      </span>
    </a>
  );
}

/** Each day's box with its score, a month at a time. */
export function Calendar({ date }: { date: string }) {
  const [month, setMonth] = usePlace("month", monthOf(date));
  const id = useId();
  const weeks = weeksOf(month, firstWeekday(navigator.language));
  const hasLater = month < monthOf(today()) || !isStillClosed(`${monthAfter(month)}-01`);
  const turn = (icon: "previous" | "next", label: string, to: string | false) => (
    <button type="button" class="icon-button" aria-label={label} aria-disabled={!to} onClick={() => to && setMonth(to)}>
      <Icon name={icon} />
    </button>
  );
  return (
    <section class="card calendar">
      <div class="row spread">
        {turn("previous", text.daily.earlier, monthBefore(month))}
        <h2 id={id} aria-live="polite">
          {text.format.written(`${month}-01`, { month: "long", year: "numeric" })}
        </h2>
        {turn("next", text.daily.later, hasLater && monthAfter(month))}
      </div>
      <table aria-labelledby={id}>
        <thead>
          <tr>
            {itemAt(weeks, 0).map((each) => (
              <th key={each} scope="col" class="soft">
                <span aria-hidden="true">{text.format.written(each, { weekday: "narrow" })}</span>
                <span class="unseen">{text.format.written(each, { weekday: "long" })}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((each) => (
                <td key={each}>{monthOf(each) === month && <DayCell date={each} />}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="soft">{text.daily.pastDays}</p>
    </section>
  );
}
