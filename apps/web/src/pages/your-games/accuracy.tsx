import { isOver, replay } from "@dice-night/engine";
import { useState } from "preact/hooks";
import { usePlace } from "../../app/place.ts";
import { highlightsFor } from "../../channel/analysis.ts";
import { GAME_INFOS } from "../../games/infos.ts";
import { factsOf, type PastGame, pastGames, rememberAccuracy } from "../../storage/past-games.ts";
import { localGameIds, readLocalGame } from "../../storage/records.ts";
import { text } from "../../text/index.ts";
import { Chip } from "../../ui/controls/button.tsx";
import { Fold } from "../../ui/controls/fold.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { accuracyIn, groupedBy, mean, type Outing } from "./figures.ts";

const lacksAccuracy = ({ seats, accuracy = {} }: PastGame) => seats.some((seat) => !(seat in accuracy));

async function review(id: string, signal: AbortSignal): Promise<void> {
  const found = await readLocalGame(id);
  if (!found) return;
  const { game, position } = replay(found.record);
  if (!isOver(position)) return;
  // An import can bring hundreds, whose requests would use up what the server allows this address.
  const { accuracy } = await highlightsFor(found.record, "device", signal);
  rememberAccuracy(id, accuracy, factsOf(game, found.record, position));
}

/** Works out missing accuracies from kept records, one at a time, and tells how many are left. */
export function useReviews(occasion: unknown): number {
  const [left, setLeft] = useState(0);
  useLoaded(async (signal) => {
    const kept = new Set(await localGameIds().catch(() => []));
    const due = pastGames.peek().filter((past) => kept.has(past.id) && lacksAccuracy(past));
    for (const [done, { id }] of due.entries()) {
      if (signal.aborted) return;
      setLeft(due.length - done);
      // One that fails is tried again on the next visit.
      await review(id, signal).catch(() => {});
    }
    if (!signal.aborted) setLeft(0);
  }, occasion);
  return left;
}

/** One game says little, so the line is the mean of so many. */
const RECENT_GAMES = 10;

interface Point {
  readonly id: string;
  readonly game: string;
  readonly endedAt: number;
  readonly share: number;
}

const meanOf = (points: readonly Point[]) => mean(points.map(({ share }) => share));

/** Two or more `points` come oldest first, and stand evenly apart. */
function Chart({ points }: { points: readonly Point[] }) {
  const { percent, month } = text.format;
  const { chart } = text.yourGames;
  const trend = points.map((_, at) => meanOf(points.slice(Math.max(0, at + 1 - RECENT_GAMES), at + 1)));
  const floor = Math.min(0.8, Math.floor(Math.min(...points.map(({ share }) => share)) * 5) / 5);
  const x = (at: number) => (100 * at) / (points.length - 1);
  const y = (share: number) => (100 * (1 - share)) / (1 - floor);
  const ends = points.filter((_, at) => at === 0 || at === points.length - 1);
  const spansYears = new Set(ends.map(({ endedAt }) => new Date(endedAt).getFullYear())).size > 1;
  return (
    <div class="trend soft" role="img" aria-label={chart(points.length, trend[0] ?? 0, trend.at(-1) ?? 0)}>
      <div class="trend-scale">
        {[1, (1 + floor) / 2, floor].map((share) => (
          <span key={share}>{percent(share)}</span>
        ))}
      </div>
      <svg aria-hidden="true">
        {[0, 50, 100].map((level) => (
          <line key={level} x2="100%" y1={`${level}%`} y2={`${level}%`} />
        ))}
        {points.map(({ id, share }, at) => (
          <circle key={id} cx={`${x(at)}%`} cy={`${y(share)}%`} r={Math.max(1.5, 5 - points.length / 15)} />
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polyline points={trend.map((share, at) => `${x(at)},${y(share)}`).join(" ")} />
        </svg>
      </svg>
      <div class="trend-days row spread">
        {ends.map(({ id, endedAt }) => (
          <span key={id}>{spansYears ? month(endedAt) : text.format.day(endedAt)}</span>
        ))}
      </div>
    </div>
  );
}

function Months({ points }: { points: readonly Point[] }) {
  const words = text.yourGames;
  return (
    <table class="grid-table">
      <thead>
        <tr>
          <th scope="col">{words.month}</th>
          <th scope="col">{words.played}</th>
          <th scope="col">{text.review.accuracy}</th>
        </tr>
      </thead>
      <tbody>
        {groupedBy(points, ({ endedAt }) => text.format.month(endedAt)).map(([month, ofMonth]) => (
          <tr key={month}>
            <th scope="row">{month}</th>
            <td>{text.format.number(ofMonth.length)}</td>
            <td>{text.format.percent(meanOf(ofMonth))}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Accuracy({ outings, reviewsLeft }: { outings: readonly Outing[]; reviewsLeft: number }) {
  const words = text.yourGames;
  const [picked, pick] = usePlace<string | undefined>("charted", undefined);
  const all = outings.flatMap((outing): Point | [] => {
    const { id, game, endedAt } = outing.past;
    const share = accuracyIn(outing);
    return share === undefined ? [] : { id, game, endedAt, share };
  });
  const infos = GAME_INFOS.filter(({ game }) => all.some((point) => point.game === game.id));
  const shown = infos.find(({ game }) => game.id === (picked ?? all[0]?.game)) ?? infos[0];
  const points = all.filter(({ game }) => game === shown?.game.id);
  const recent = points.slice(0, RECENT_GAMES);
  return (
    <section class="stack tight" aria-label={text.review.accuracy}>
      <h2 class="soft">{text.review.accuracy}</h2>
      <div class="card stack">
        {infos.length > 1 && (
          <div class="chips">
            {infos.map((info) => (
              <Chip key={info.game.id} on={info === shown} onPress={() => pick(info.game.id)}>
                {info.words().name}
              </Chip>
            ))}
          </div>
        )}
        <p>
          <strong class="line">{shown ? words.lately(meanOf(recent), recent.length) : words.noAccuracy}</strong>{" "}
          <span class="soft">{words.accuracyIs}</span>
        </p>
        {points.length > 1 && <Chart points={[...points].reverse()} />}
        {reviewsLeft > 0 && <p class="soft">{words.reviewing(reviewsLeft)}</p>}
      </div>
      {shown && points.length > 1 && (
        <Fold title={words.byMonth} summary={shown.words().name}>
          <Months points={points} />
        </Fold>
      )}
    </section>
  );
}
