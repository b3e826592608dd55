import { computed } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import { useKeptScroll, usePlace } from "../../app/place.ts";
import { refreshRecentNames } from "../../channel/records.ts";
import { Bests } from "../../games/kit/bests.tsx";
import { type PersonalBest, personalBests } from "../../storage/bests.ts";
import { namesIn, ownerName, personCalled, withPeopleNamed } from "../../storage/owner.ts";
import { type PastGame, pastGames } from "../../storage/past-games.ts";
import { realBests } from "../../storage/real-bests.ts";
import { text } from "../../text/index.ts";
import { ButtonLink } from "../../ui/controls/button.tsx";
import { Select } from "../../ui/controls/fields.tsx";
import { DiceRow } from "../../ui/dice/dice.tsx";
import { useLoaded, useTitle } from "../../ui/hooks.ts";
import { LoadingPage, PageHeader } from "../../ui/layout/page.tsx";
import { Accuracy, useReviews } from "./accuracy.tsx";
import { CopyCard } from "./copy-card.tsx";
import { bestScoresIn, hasWon, type Outing, outingsOf, rivalsIn } from "./figures.ts";
import { BestScores, History, Rivals } from "./lists.tsx";
import { MoveCard } from "./move-card.tsx";
import "./your-games.css";

const gamesByPeople = computed(() => pastGames.value.map(withPeopleNamed));

/** Whose games are shown, where several people have played on this device. */
function useViewpoint(games: readonly PastGame[]) {
  const [picked, pick] = usePlace<string | undefined>("viewpoint", undefined);
  const names = namesIn(games);
  const chosen = [picked, ownerName.value, ...names].find((name) => name !== undefined && names.includes(name));
  if (chosen === undefined || names.length === 1) return [undefined, null] as const;
  const picker = (
    <Select<string> label={text.yourGames.viewpoint} value={chosen} values={names} nameOf={String} onChange={pick} />
  );
  return [chosen, picker] as const;
}

function Totals({ played, outings, rivals }: { played: number; outings: readonly Outing[]; rivals: number }) {
  const words = text.yourGames;
  const totals = [
    [words.played, played],
    [words.won, outings.filter(hasWon).length],
    [words.rivals, rivals],
  ] as const;
  return (
    <div class="game-counts wood">
      <dl class="well">
        {totals.map(([label, count]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd class="figure">{text.format.number(count)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

const NoGames = () => (
  <div class="card stack no-games">
    <div class="row centred" aria-hidden="true">
      <DiceRow dice={[5, 3]} />
    </div>
    <p>{text.yourGames.empty}</p>
    <ButtonLink look="primary" to={{ page: "home" }}>
      {text.yourGames.play}
    </ButtonLink>
  </div>
);

function YourGames() {
  const words = text.yourGames;
  const all = gamesByPeople.value;
  const [name, picker] = useViewpoint(all);
  const [imports, setImports] = useState(0);
  const reviewsLeft = useReviews(imports);
  const { outings, games, rivals, scores } = useMemo(() => {
    const outings = outingsOf(all, name);
    const games = name ? outings.map(({ past }) => past) : all;
    return { outings, games, rivals: rivalsIn(outings), scores: bestScoresIn(outings) };
  }, [all, name]);
  // A race's best stands before its game ends, so its holder may have no game to be picked by.
  const names = namesIn(all);
  const isShown = ({ player }: PersonalBest) =>
    [undefined, personCalled(player)].includes(name) || !names.includes(personCalled(player));
  useTitle(text.home.yourGames);
  useKeptScroll();
  return (
    <main class={all.length > 0 ? "page wide your-games" : "page your-games"}>
      <PageHeader title={text.home.yourGames} />
      <div class={all.length > 0 ? "columns" : "stack"}>
        <div class="stack">
          {picker}
          {all.length > 0 ? (
            <>
              <Totals played={games.length} outings={outings} rivals={rivals.length} />
              <Accuracy outings={outings} reviewsLeft={reviewsLeft} />
            </>
          ) : (
            <NoGames />
          )}
          <Rivals title={words.people} rivals={rivals.filter(({ level }) => !level)} />
          <Rivals title={words.bots} rivals={rivals.filter(({ level }) => level)} />
          <Bests bests={personalBests.value.filter(isShown)} namesRules />
          <Bests bests={realBests.value.filter(isShown)} title={words.realBests} namesRules isFixed />
        </div>
        <div class="stack">
          <BestScores scores={scores} />
          <History games={games} name={name} />
          <MoveCard onImported={() => setImports((count) => count + 1)} />
          <CopyCard />
          <ButtonLink look="quiet" to={{ page: "review" }}>
            {text.review.openTitle}
          </ButtonLink>
        </div>
      </div>
    </main>
  );
}

/** Waits for the names, so that a banned one does not flash up. */
export function YourGamesPage() {
  return useLoaded(refreshRecentNames, undefined).value ? <YourGames /> : <LoadingPage />;
}
