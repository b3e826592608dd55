import { BOT_LEVELS } from "@dice-night/protocol";
import { Fragment } from "preact";
import { usePlace } from "../../app/place.ts";
import { fullTitleOf } from "../../games/kit/house-rules.ts";
import { linkToGame, PastGameRow, scoreAgainst } from "../../games/kit/past-game.tsx";
import { pathOf } from "../../site/paths.ts";
import { days } from "../../storage/daily.ts";
import type { PastGame } from "../../storage/past-games.ts";
import { text } from "../../text/index.ts";
import { OfferedButton } from "../../ui/controls/button.tsx";
import { LinkRow } from "../../ui/controls/link-row.tsx";
import { Avatar } from "../../ui/players/mascot.tsx";
import { accuracyIn, type BestScore, groupedBy, outingsOf, type Rival } from "./figures.ts";

const GROWTH = 4;
const SCORES_AT_FIRST = 3;
const GAMES_AT_FIRST = 8;
const RIVALS_AT_FIRST = 5;

/** The first of a long list, and a button for more while there are more. */
function useFirst<Item>(name: string, items: readonly Item[], atFirst: number) {
  const [count, setCount] = usePlace(name, atFirst);
  const more = (
    <OfferedButton look="quiet" onPress={items.length > count && (() => setCount(count * GROWTH))}>
      {text.review.showMore}
    </OfferedButton>
  );
  return [items.slice(0, count), more] as const;
}

export function BestScores({ scores }: { scores: readonly BestScore[] }) {
  const words = text.yourGames;
  const [shown, more] = useFirst("scores", scores, SCORES_AT_FIRST);
  if (scores.length === 0) return null;
  return (
    <section class="stack tight" aria-label={words.bestScores}>
      <h2 class="soft">{words.bestScores}</h2>
      {shown.map(({ past, info, rules, score }) => (
        <LinkRow
          key={past.id}
          {...linkToGame(past)}
          picture={<span class="best-score figure">{text.format.number(score)}</span>}
          title={fullTitleOf(info, rules)}
          notes={[
            past.players.length > 1 ? words.players(past.players.length) : words.alone,
            text.format.day(past.endedAt),
            past.realDice && words.realDice,
          ]}
        />
      ))}
      {more}
    </section>
  );
}

function noteOn(past: PastGame, name: string | undefined): string {
  if (past.realDice) return text.yourGames.realDice;
  if (past.coached) return text.yourGames.coached;
  const day = days.current.value.find(({ gameId }) => gameId === past.id);
  const [share] = outingsOf([past], name).map(accuracyIn);
  const notes = [day && text.todaysBox.boxOf(day.date), share !== undefined && text.yourGames.accurate(share)];
  return notes.filter(Boolean).join(" · ");
}

/** The ways back to a game's comparisons, each of which has the link that answers it. */
function Challenges({ past: { challengers = [], result } }: { past: PastGame }) {
  const own = result?.scores[0];
  if (!result || own === undefined) return null;
  return challengers.map(
    ({ mark, name, score, link }) =>
      link && (
        <LinkRow
          key={mark}
          href={`${pathOf({ page: "challenge" })}#${link}`}
          look="follow-up"
          title={text.home.tableAgainst([name || text.challenge.friend])}
          notes={[text.challenge.title, scoreAgainst(own, score, result.unit)]}
          action={text.challenge.compare}
        />
      ),
  );
}

export function History({ games, name }: { games: readonly PastGame[]; name: string | undefined }) {
  const words = text.yourGames;
  const [shown, more] = useFirst("games", games, GAMES_AT_FIRST);
  if (games.length === 0) return null;
  return (
    <section class="stack tight" aria-label={words.history}>
      <h2 class="unseen">{words.history}</h2>
      {groupedBy(shown, ({ endedAt }) => text.format.month(endedAt)).map(([month, ofMonth]) => (
        <div key={month} class="stack tight">
          <h3 class="soft">{month}</h3>
          {ofMonth.map((past) => (
            <Fragment key={past.id}>
              <PastGameRow past={past} note={noteOn(past, name)} />
              <Challenges past={past} />
            </Fragment>
          ))}
        </div>
      ))}
      {more}
    </section>
  );
}

const OUTCOMES = ["won", "drawn", "lost"] as const;

function RivalRow({ rival }: { rival: Rival }) {
  const level = BOT_LEVELS.find((each) => each === rival.level);
  return (
    <tr>
      <th scope="row">
        <div class="row">
          <Avatar mascot={rival.mascot} />
          <div class="grow">
            <bdi class="line clip">{rival.name || text.challenge.friend}</bdi>{" "}
            {level && <small class="soft line">{text.common.botLevels[level]}</small>}
            <div class="balance">
              {OUTCOMES.map((outcome) => (
                <span key={outcome} class={outcome} style={{ flexGrow: rival[outcome] }} />
              ))}
            </div>
          </div>
        </div>
      </th>
      {OUTCOMES.map((outcome) => (
        <td key={outcome}>{text.format.number(rival[outcome])}</td>
      ))}
    </tr>
  );
}

export function Rivals({ title, rivals }: { title: string; rivals: readonly Rival[] }) {
  const [shown, more] = useFirst(title, rivals, RIVALS_AT_FIRST);
  if (rivals.length === 0) return null;
  return (
    <section class="stack tight" aria-label={title}>
      <h2 class="soft">{title}</h2>
      <div class="card">
        <table class="rivals">
          <thead class="soft">
            <tr>
              <th scope="col">{text.lobby.name}</th>
              {OUTCOMES.map((outcome) => (
                <th key={outcome} scope="col">
                  {text.yourGames[outcome]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((rival) => (
              <RivalRow key={`${rival.level} ${rival.name}`} rival={rival} />
            ))}
          </tbody>
        </table>
      </div>
      {more}
    </section>
  );
}
