import { itemAt, placesOf, sideSeats } from "@dice-night/engine";
import { type FinishedGame, GAMES_PER_PAGE } from "@dice-night/protocol";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { fetchGames } from "../../../channel/members.ts";
import { infoOf } from "../../../games/infos.ts";
import { fullTitleOf } from "../../../games/kit/house-rules.ts";
import { scoreAgainst } from "../../../games/kit/past-game.tsx";
import { pathOf } from "../../../site/paths.ts";
import { text } from "../../../text/index.ts";
import { language } from "../../../text/load.ts";
import { OfferedButton } from "../../../ui/controls/button.tsx";
import { LinkRow } from "../../../ui/controls/link-row.tsx";
import { useLoaded } from "../../../ui/hooks.ts";
import { draftOf, setDraft } from "../../../ui/input/drafts.ts";
import type { Visit } from "../visit.ts";
import { NotFetched } from "./not-fetched.tsx";

function GameRow({ visit: { table }, game }: { visit: Visit; game: FinishedGame }) {
  const { id, players, scores, winners } = game;
  const info = infoOf(game.game);
  const rules = info.game.readRules(game.rules);
  const setup = info.game.setup(rules);
  const places = placesOf(setup, game);
  const [first = 0, second] = sideSeats(setup, players.length)
    .sort((a, b) => itemAt(places, a) - itemAt(places, b))
    .map((seat) => itemAt(scores, seat));
  const { unit } = setup;
  const names = (isWinner: boolean) =>
    players.filter((_name, seat) => winners.includes(seat) === isWinner).map(table.shown);
  return (
    <LinkRow
      href={pathOf({ page: "review", id })}
      title={text.club.outcome(names(true), names(false))}
      notes={[
        second === undefined ? text.format.scored({ value: first, unit }) : scoreAgainst(first, second, unit),
        fullTitleOf(info, rules),
      ]}
      action={text.home.review}
    />
  );
}

const headingOf = ({ endedAt, season }: FinishedGame, latest: number): string => {
  const year = new Date(endedAt).getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const day = new Date(endedAt).toLocaleDateString(language.value, {
    weekday: "long",
    day: "numeric",
    month: "long",
    year,
  });
  return [text.format.capitalised(day), season !== latest && text.club.season(season)].filter(Boolean).join(" · ");
};

interface PageProps {
  visit: Visit;
  code: string;
  /** The last game of the page above. */
  above?: FinishedGame | undefined;
  number: number;
}

/** Each page of games brings the next, for as many as were asked for. */
function Page({ visit, code, above, number }: PageProps) {
  const { gamesFinished, season } = visit.view;
  const [attempt, setAttempt] = useState(0);
  const { value: games, error } = useLoaded(
    () => fetchGames(code, above?.id),
    `${above?.id ?? gamesFinished} ${attempt}`,
  );
  if (!games) return <NotFetched error={error} onRetry={() => setAttempt(attempt + 1)} />;
  if (games.length === 0 && !above) return <p class="card soft">{text.club.noGames}</p>;
  const field = `games ${code}`;
  const hasMore = games.length === GAMES_PER_PAGE;
  const headings = [above, ...games].map((game) => game && headingOf(game, season));
  return (
    <>
      {games.map((game, at) => (
        <Fragment key={game.id}>
          {headings[at + 1] !== headings[at] && <h2 class="soft">{headings[at + 1]}</h2>}
          <GameRow visit={visit} game={game} />
        </Fragment>
      ))}
      {hasMore && number < Number(draftOf(field)) ? (
        <Page visit={visit} code={code} above={games.at(-1)} number={number + 1} />
      ) : (
        <OfferedButton onPress={hasMore && (() => setDraft(field, String(number + 1)))}>
          {text.club.earlier}
        </OfferedButton>
      )}
    </>
  );
}

export const Games = ({ visit, code }: { visit: Visit; code: string }) => (
  <section class="stack tight club-games" aria-label={text.club.games}>
    <Page visit={visit} code={code} number={1} />
  </section>
);
