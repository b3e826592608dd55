import { useRef, useState } from "preact/hooks";
import { isDate } from "../../days/dates.ts";
import { begunOn, dayOn, dueDate, isStillClosed } from "../../storage/daily.ts";
import { text } from "../../text/index.ts";
import { ButtonLink } from "../../ui/controls/button.tsx";
import { MessagePage } from "../../ui/layout/page.tsx";
import { DailyTry } from "../table/seeded/one-try.tsx";
import { DailyResult } from "./daily-result.tsx";

function Box({ date }: { date: string }) {
  // A day is noted with its last move, which is still to be shown then.
  const [wasPlayed] = useState(dayOn(date) !== undefined);
  const [isFresh, setFresh] = useState(false);
  const day = dayOn(date);
  return (wasPlayed || isFresh) && day ? (
    <DailyResult day={day} isFresh={isFresh} />
  ) : (
    <DailyTry date={date} onEnded={() => setFresh(true)} />
  );
}

/** The box that is due. Once it has a move, neither midnight nor a new time zone takes it away. */
function useDueDate(): string {
  const due = useRef("");
  if (!begunOn(due.current) && !dayOn(due.current)) due.current = dueDate(Date.now());
  return due.current;
}

export function DailyPage({ date: asked }: { date: string | undefined }) {
  const due = useDueDate();
  const date = asked ?? due;
  if (isDate(date) && !isStillClosed(date)) return <Box key={date} date={date} />;
  return (
    <MessagePage title={text.todaysBox.title} message={isDate(date) ? text.daily.notYet(date) : text.daily.noSuchDate}>
      <ButtonLink look="primary" to={{ page: "daily" }}>
        {text.daily.playToday}
      </ButtonLink>
    </MessagePage>
  );
}
