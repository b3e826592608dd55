import { GAME_INFOS } from "../../games/infos.ts";
import { PastGameRow } from "../../games/kit/past-game.tsx";
import { pastGames } from "../../storage/past-games.ts";
import { text } from "../../text/index.ts";
import { ButtonLink } from "../../ui/controls/button.tsx";
import { Die } from "../../ui/dice/dice.tsx";
import { useTitle } from "../../ui/hooks.ts";
import { useArrowKeys } from "../../ui/input/arrow-keys.ts";
import { LanguageChoice } from "../language-choice.tsx";
import { DailyCard } from "./daily-card.tsx";
import { GameCard } from "./game-card.tsx";
import { JoinForm } from "./join-form.tsx";
import { Tables, useOpenTables } from "./open-tables.tsx";
import "./home.css";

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
  const tables = useOpenTables();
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
      <Tables title={text.home.turnsDue} tables={tables.filter(({ isDue }) => isDue)} isTitleSeen={false} />
      <JoinForm />
      <h2 class="unseen">{text.home.games}</h2>
      <div class="columns">
        {GAME_INFOS.map((info) => (
          <GameCard key={info.game.id} info={info} />
        ))}
      </div>
      <DailyCard />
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
