import type { GameRecord } from "@dice-night/engine";
import { useState } from "preact/hooks";
import { useKeptScroll } from "../../app/place.ts";
import { useHeldWhileRead } from "../../app/release/holds.ts";
import { expertGame, highlights } from "../../channel/local/analyst.ts";
import { termsOfDay } from "../../days/daily-seed.ts";
import { today } from "../../days/dates.ts";
import type { Round } from "../../games/kit/game-ui.ts";
import { pathOf } from "../../site/paths.ts";
import { type Day, dayOn, days, noteDay, streakOf } from "../../storage/daily.ts";
import { rememberAccuracy } from "../../storage/past-games.ts";
import { readLocalRecord } from "../../storage/records.ts";
import { text } from "../../text/index.ts";
import { Button, ButtonLink } from "../../ui/controls/button.tsx";
import { share } from "../../ui/controls/share.tsx";
import { useLoaded, useTitle } from "../../ui/hooks.ts";
import { STRAY_TAP_MS, useArmed } from "../../ui/input/double-tap.ts";
import { squeezed } from "../../ui/layout/measured.tsx";
import { PageHeader } from "../../ui/layout/page.tsx";
import { Celebration } from "../table/result/celebration.tsx";
import { useParVerdict } from "../table/result/par.ts";
import { BeatMyDice } from "../table/seeded/beat-my-dice.tsx";
import { Comparison, playedIn, Totals } from "../table/seeded/comparison.tsx";
import { boxTitle } from "../table/seeded/one-try.tsx";
import { useShareOrigin } from "../table/share-link.ts";
import { Calendar } from "./calendar.tsx";
import "./daily-result.css";

/** So many points more than the expert's still make a close round. */
const CLOSE = 5;

function markOf({ score, left }: Round, expert: Round): string {
  if (left.length === 0) return "⭐";
  if (score <= expert.score) return "🟩";
  return score <= expert.score + CLOSE ? "🟨" : "🟥";
}

/** A day's result without a roll or a tile: each round is only a mark for how it went beside the expert's. */
function sharedText(day: Day, own: readonly Round[], expert: readonly Round[], streak: number, link: string): string {
  const words = text.daily;
  const marks = own.flatMap((round, index) => (expert[index] ? markOf(round, expert[index]) : [])).join("");
  const notes = [
    day.accuracy !== undefined && words.sharedAccuracy(day.accuracy),
    streak > 1 && text.todaysBox.streak(streak),
  ];
  return [
    words.sharedTitle(day.date),
    marks,
    words.sharedScore(day.score, day.expert),
    notes.filter(Boolean).join(" · "),
    link,
  ]
    .filter(Boolean)
    .join("\n");
}

/** Plays the expert's game and judges the player's, and notes both figures with the day. */
async function judge(day: Day, record: GameRecord | null, signal: AbortSignal) {
  const { game, rules, seed } = termsOfDay(day.date);
  const [expert, judged] = await Promise.all([
    expertGame(game.id, rules, seed, signal).then(playedIn),
    record && day.accuracy === undefined ? highlights(record, signal) : undefined,
  ]);
  if (judged) rememberAccuracy(day.gameId, judged.accuracy);
  const accuracy = judged?.accuracy[0] ?? undefined;
  noteDay({ ...day, expert: expert.total, ...(accuracy !== undefined && { accuracy }) });
  return expert;
}

function verdictOn({ score, expert }: Day): string {
  if (expert === undefined) return text.home.alone({ value: score, unit: "points" });
  if (score === expert) return text.daily.levelWithExpert;
  return score < expert ? text.daily.beatExpert(expert - score) : text.daily.behindExpert(score - expert);
}

function Figures({ accuracy, streak }: { accuracy: number | undefined; streak: number }) {
  const { figures } = text.daily;
  const { percent } = text.format;
  const shown = [
    [text.review.accuracy, accuracy === undefined ? "–" : percent(accuracy)],
    [figures.streak, text.format.number(streak)],
    [figures.played, text.format.number(days.current.value.length)],
  ];
  return (
    <dl class="card day-figures">
      {shown.map(([name, figure]) => (
        <div key={name}>
          <dt class="soft">{name}</dt>
          <dd class="figure">{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

/** `isFresh` where the game has just ended, which is the one time to cheer. */
export function DailyResult({ day, isFresh }: { day: Day; isFresh: boolean }) {
  const { date, gameId } = day;
  const [mustCopyByHand, setMustCopyByHand] = useState(false);
  const origin = useShareOrigin();
  // The main button lies where the game's was.
  const isArmed = useArmed(date, STRAY_TAP_MS);
  // An imported day may have come without its game.
  const { value: record } = useLoaded(() => readLocalRecord(gameId).catch(() => null), gameId);
  const { value: expert, error } = useLoaded(
    async (signal) => (record === undefined ? undefined : judge(day, record, signal)),
    record,
  );
  const par = useParVerdict(record);
  useTitle(boxTitle(date));
  useHeldWhileRead();
  useKeptScroll();

  // The marks compare the two games, and a share sheet opens only straight after its tap.
  const isJudged = expert !== undefined || error !== undefined;
  const cheer = expert && day.score < expert.total ? "loud" : par?.cheer;
  const own = record && playedIn(record);
  const streak = streakOf(days.current.value, Date.now());
  const you = { name: record?.players[0] ?? "", mine: true, total: day.score, caveats: [] };
  const rival = { name: text.common.botLevels.expert, mine: false, caveats: [] };

  const link = origin + pathOf({ page: "daily", date: date === today() ? undefined : date });
  const words = sharedText(day, own?.rounds ?? [], expert?.rounds ?? [], day.counted ? streak : 0, link);
  const shareResult = async () => setMustCopyByHand(!(await share({ text: words })));

  return (
    <main class="page wide daily-result">
      <PageHeader title={boxTitle(date)} />
      <div class="columns">
        <div class="stack">
          <h2 class="verdict-line" style={squeezed(verdictOn(day), 20)} aria-live="polite">
            {verdictOn(day)}
          </h2>
          <Totals entrants={day.expert === undefined ? [you] : [you, { ...rival, total: day.expert }]} unit="points" />
          <p class="day-par">{par?.words}</p>
          {isFresh && isJudged && cheer && <Celebration cheer={cheer} />}
          <Figures accuracy={day.accuracy} streak={streak} />
          {!day.counted && <p class="card soft">{text.daily.uncounted}</p>}
          <Button look="primary" onPress={isArmed && isJudged && shareResult}>
            {text.daily.share}
          </Button>
          {mustCopyByHand && <p class="card to-copy">{words}</p>}
          {dayOn(today()) ? (
            <p class="soft next-box">{text.daily.tomorrow}</p>
          ) : (
            <ButtonLink to={{ page: "daily", date: today() }}>{text.daily.playToday}</ButtonLink>
          )}
          {own && expert && (
            <Comparison
              entrants={[
                { ...you, ...own },
                { ...rival, ...expert },
              ]}
              unit="points"
              showsTiles
            />
          )}
        </div>
        <div class="stack">
          {record && <ButtonLink to={{ page: "review", id: gameId }}>{text.result.review}</ButtonLink>}
          {record && <BeatMyDice record={record} />}
          <Calendar date={date} />
        </div>
      </div>
    </main>
  );
}
