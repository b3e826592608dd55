import { today } from "../../days/dates.ts";
import { GAME_INFOS } from "../../games/infos.ts";
import { PastGameRow } from "../../games/kit/past-game.tsx";
import { pathOf } from "../../site/paths.ts";
import { begunOn, dayOn, days, dueDate, streakOf } from "../../storage/daily.ts";
import { pastGames } from "../../storage/past-games.ts";
import { text } from "../../text/index.ts";
import { ButtonLink } from "../../ui/controls/button.tsx";
import { LinkRow } from "../../ui/controls/link-row.tsx";
import { Die } from "../../ui/dice/dice.tsx";
import { useTitle } from "../../ui/hooks.ts";
import { useArrowKeys } from "../../ui/input/arrow-keys.ts";
import { onDemand } from "../../ui/on-demand.tsx";
import { LanguageChoice } from "../language-choice.tsx";
import { GameCard } from "./game-card.tsx";
import { JoinForm } from "./join-form.tsx";
import { Tables, useOpenTables } from "./open-tables.tsx";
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

const GAMES_SHOWN = 3;

const PastGames = () =>
  pastGames.value.length > 0 && (
    <section class="stack tight">
      <h2 class="soft">{text.home.pastGames}</h2>
      {pastGames.value.slice(0, GAMES_SHOWN).map((past) => (
        <PastGameRow key={past.id} past={past} />
      ))}
    </section>
  );

export function HomePage() {
  const all = useOpenTables();
  const tables = all.filter(({ name }) => !name);
  useTitle(null);
  useArrowKeys();
  return (
    <main class="page wide home">
      <header class="hero row">
        <Die face={5} />
        <Die face={3} />
        <div class="grow">
          <h1>{text.common.product}</h1>
          <p class="soft">{text.home.tagline}</p>
        </div>
      </header>
      {all.map((table) => table.name && <KeptTable key={table.code} {...table} isPart />)}
      <Tables title={text.home.turnsDue} tables={tables.filter(({ isDue }) => isDue)} isTitleSeen={false} />
      <JoinForm />
      <h2 class="unseen">{text.home.games}</h2>
      <div class="columns">
        {GAME_INFOS.map((info) => (
          <GameCard key={info.game.id} info={info} />
        ))}
      </div>
      <div class="columns">
        <LinkRow
          href={pathOf({ page: "pad" })}
          picture={<span class="notepad" aria-hidden="true" />}
          title={text.home.keepScore}
          notes={[text.home.keepScoreHow]}
          action=""
        />
        <DailyCard />
      </div>
      <div class="columns">
        <Tables title={text.home.openTables} tables={tables.filter(({ isDue }) => !isDue)} isTitleSeen />
        <PastGames />
      </div>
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
