import { today } from "../../days/dates.ts";
import { pathOf } from "../../site/paths.ts";
import { begunOn, dayOn, days, dueDate, streakOf } from "../../storage/daily.ts";
import { text } from "../../text/index.ts";
import { ButtonLink } from "../../ui/controls/button.tsx";
import { LinkRow } from "../../ui/controls/link-row.tsx";
import { Die } from "../../ui/dice/dice.tsx";
import { useTitle } from "../../ui/hooks.ts";
import { useArrowKeys } from "../../ui/input/arrow-keys.ts";
import { onDemand } from "../../ui/on-demand.tsx";
import { LanguageChoice } from "../language-choice.tsx";
import { JoinForm } from "./join-form.tsx";
import { OnDevice } from "./on-device.tsx";
import { Tables, useOpenTables } from "./open-tables.tsx";
import { WithFriends } from "./with-friends.tsx";
import "./home.css";

const KeptTable = onDemand(async () => (await import("./kept-table.tsx")).KeptTable, "home");

function DailyCard() {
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

export function HomePage() {
  const all = useOpenTables();
  const tables = all.filter(({ name }) => !name);
  const underWay = tables
    .filter(({ isDue, isPlaying }) => isDue || isPlaying)
    .sort((a, b) => Number(b.isDue) - Number(a.isDue));
  useTitle(null);
  useArrowKeys();
  return (
    <main class="page home">
      <header class="hero row">
        <Die face={5} />
        <Die face={3} />
        <div class="grow">
          <h1>{text.common.product}</h1>
          <p class="soft">{text.home.tagline}</p>
        </div>
      </header>
      {all.map((table) => table.name && <KeptTable key={table.code} {...table} isPart />)}
      <Tables title={text.home.underWay} tables={underWay} isTitleSeen={false} />
      <JoinForm />
      <WithFriends />
      <OnDevice />
      <LinkRow
        href={pathOf({ page: "pad" })}
        picture={<span class="notepad" aria-hidden="true" />}
        title={text.home.keepScore}
        notes={[text.home.keepScoreHow]}
        action=""
      />
      <DailyCard />
      <Tables title={text.home.openTables} tables={tables.filter((each) => !underWay.includes(each))} isTitleSeen />
      <nav class="row centred wrap">
        <ButtonLink look="quiet" to={{ page: "pickTable" }}>
          {text.home.useAsTv}
        </ButtonLink>
        <ButtonLink look="quiet" to={{ page: "rules" }}>
          {text.home.rules}
        </ButtonLink>
        <ButtonLink look="quiet" to={{ page: "yourGames" }}>
          {text.home.yourGames}
        </ButtonLink>
        <LanguageChoice />
      </nav>
    </main>
  );
}
