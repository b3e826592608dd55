import { fullTitleOf } from "../../games/kit/house-rules.ts";
import { PastGameRow } from "../../games/kit/past-game.tsx";
import { pathOf } from "../../site/paths.ts";
import { days } from "../../storage/daily.ts";
import type { PastGame } from "../../storage/past-games.ts";
import { text } from "../../text/index.ts";
import { LinkRow } from "../../ui/controls/link-row.tsx";
import { accuracyIn, type BestScore, groupedBy, outingsOf } from "./figures.ts";
import { useFirst } from "./use-first.tsx";

const SCORES_AT_FIRST = 3;
const GAMES_AT_FIRST = 8;

export function BestScores({ scores }: { scores: readonly BestScore[] }) {
  const words = text.yourGames;
  const [shown, more] = useFirst(scores, SCORES_AT_FIRST);
  if (scores.length === 0) return null;
  return (
    <section class="stack tight" aria-label={words.bestScores}>
      <h2 class="soft">{words.bestScores}</h2>
      {shown.map(({ past: { id, players, endedAt }, info, rules, score }) => (
        <LinkRow
          key={id}
          href={pathOf({ page: "review", id })}
          picture={<span class="best-score figure">{text.format.number(score)}</span>}
          title={fullTitleOf(info, rules)}
          notes={[players.length > 1 ? words.players(players.length) : words.alone, text.format.day(endedAt)]}
          action={text.home.review}
        />
      ))}
      {more}
    </section>
  );
}

function noteOn(past: PastGame, name: string | undefined): string {
  if (past.coached) return text.yourGames.coached;
  const day = days.current.value.find(({ gameId }) => gameId === past.id);
  const [share] = outingsOf([past], name).map(accuracyIn);
  const notes = [day && text.todaysBox.boxOf(day.date), share !== undefined && text.yourGames.accurate(share)];
  return notes.filter(Boolean).join(" · ");
}

export function History({ games, name }: { games: readonly PastGame[]; name: string | undefined }) {
  const words = text.yourGames;
  const [shown, more] = useFirst(games, GAMES_AT_FIRST);
  if (games.length === 0) return null;
  return (
    <section class="stack tight" aria-label={words.history}>
      <h2 class="unseen">{words.history}</h2>
      {groupedBy(shown, ({ endedAt }) => text.format.month(endedAt)).map(([month, ofMonth]) => (
        <div key={month} class="stack tight">
          <h3 class="soft">{month}</h3>
          {ofMonth.map((past) => (
            <PastGameRow key={past.id} past={past} note={noteOn(past, name)} />
          ))}
        </div>
      ))}
      {more}
    </section>
  );
}
