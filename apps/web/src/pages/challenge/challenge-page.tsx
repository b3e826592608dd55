import { type GameRecord, isOver, isSameRules, itemAt, replay, type ScoreUnit } from "@dice-night/engine";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useKeptScroll, usePlace } from "../../app/place.ts";
import { useHeldWhileRead } from "../../app/release/holds.ts";
import { address } from "../../app/router.ts";
import { dateOfSeed } from "../../days/daily-seed.ts";
import { infoOf } from "../../games/infos.ts";
import { Differences } from "../../games/kit/differences.tsx";
import { scoreToTell } from "../../games/kit/scores.ts";
import { type Challenge, type Run, readChallengeLink, runOf } from "../../links/challenge-link.ts";
import { dayOn, isStillClosed } from "../../storage/daily.ts";
import { rememberChallengers } from "../../storage/past-games.ts";
import { readLocalRecord, recordOnSeed } from "../../storage/records.ts";
import { text } from "../../text/index.ts";
import { isUnnamed } from "../../text/languages.ts";
import { Button, ButtonLink } from "../../ui/controls/button.tsx";
import { useLoaded, useTitle } from "../../ui/hooks.ts";
import { squeezed } from "../../ui/layout/measured.tsx";
import { LoadingPage, MessagePage, PageHeader } from "../../ui/layout/page.tsx";
import { Celebration } from "../table/result/celebration.tsx";
import { BeatMyDice } from "../table/seeded/beat-my-dice.tsx";
import { Caveats, Comparison, type Entrant, playedIn, Totals } from "../table/seeded/comparison.tsx";
import { boxTitle, DailyTry, OneTry } from "../table/seeded/one-try.tsx";

const linkedNow = (): string => address.value.fragment.slice(1);

const givenName = ({ name }: Run): string => (isUnnamed(name) ? "" : name);

const entrantOf = (run: Run, mine = false): Entrant => ({
  name: givenName(run) || (mine ? "" : text.challenge.friend),
  mine,
  caveats: run.caveats,
  ...playedIn(run.record),
});

const unitOf = ({ game, rules }: Challenge): ScoreUnit => game.setup(rules).unit;

function verdictOn(entrants: readonly Entrant[], unit: ScoreUnit): string {
  const ranked = [...entrants].sort((a, b) => a.total - b.total);
  const winner = itemAt(ranked, 0);
  const margin = itemAt(ranked, 1).total - winner.total;
  if (ranked.every(({ total }) => total === winner.total)) return text.challenge.draw;
  if (margin === 0) return text.result.shared(ranked.filter(({ total }) => total === winner.total));
  return text.result.winsBy(winner, scoreToTell(margin, unit));
}

interface ScreenProps {
  challenge: Challenge;
  headline: string;
  entrants: readonly Entrant[];
  children: ComponentChildren;
}

function Screen({ challenge, headline, entrants, children }: ScreenProps) {
  useTitle(text.challenge.title);
  useHeldWhileRead();
  useKeptScroll();
  return (
    <main class="page">
      <PageHeader title={text.challenge.title} />
      <h2 class="verdict-line" style={squeezed(headline, 20)}>
        {headline}
      </h2>
      <Totals entrants={entrants} unit={unitOf(challenge)} />
      <Caveats entrants={entrants} unit={unitOf(challenge)} />
      {children}
    </main>
  );
}

function Accept({ date, onAccept }: { date: string | undefined; onAccept(): void }) {
  if (date && dayOn(date)) return <ButtonLink to={{ page: "daily", date }}>{boxTitle(date)}</ButtonLink>;
  if (date && isStillClosed(date)) return <p class="card">{text.daily.notYet(date)}</p>;
  return (
    <Button look="primary large" onPress={onAccept}>
      {text.challenge.play}
    </Button>
  );
}

/** For someone who has not played these dice, and so is shown scores but no roll and no tile. */
function Invitation({ challenge, onAccept }: { challenge: Challenge; onAccept(): void }) {
  const { game, rules, seed, runs } = challenge;
  const entrants = runs.map((run) => entrantOf(run));
  const unit = unitOf(challenge);
  const date = dateOfSeed(seed);
  const isAnswer = entrants.length > 1;
  const headline = isAnswer ? verdictOn(entrants, unit) : text.challenge.from(givenName(itemAt(runs, 0)));
  return (
    <Screen challenge={challenge} headline={headline} entrants={entrants}>
      {isAnswer && <Comparison entrants={entrants} unit={unit} showsTiles={false} />}
      <div class="card stack tight">
        <p>{text.challenge.oneTry[unit]}</p>
        {date ? (
          <p class="soft">{text.challenge.isDaily(date)}</p>
        ) : (
          <Differences info={infoOf(game.id)} rules={rules} />
        )}
      </div>
      <div class="dock actions">
        <Accept date={date} onAccept={onAccept} />
      </div>
    </Screen>
  );
}

/** This device's finished game beside the others of a link. */
function Outcome({ challenge, own, isFresh }: { challenge: Challenge; own: GameRecord; isFresh: boolean }) {
  const run = runOf(own);
  const others = challenge.runs.filter(({ mark }) => mark !== run.mark);
  const entrants = [entrantOf(run, true), ...others.map((other) => entrantOf(other))];
  const unit = unitOf(challenge);
  const date = dateOfSeed(challenge.seed);
  const isInLink = others.length < challenge.runs.length;
  const hasWon = entrants.every(({ total }) => total >= itemAt(entrants, 0).total);
  const headline = others.length > 0 ? verdictOn(entrants, unit) : text.challenge.own;
  useEffect(() => {
    const compared = others.map((other) => ({
      mark: other.mark,
      name: givenName(other),
      score: playedIn(other.record).total,
      link: linkedNow(),
    }));
    if (own.id) rememberChallengers(own.id, compared);
  }, [challenge, own.id]);
  return (
    <Screen challenge={challenge} headline={headline} entrants={entrants}>
      {isFresh && hasWon && <Celebration cheer="loud" />}
      {others.length === 0 && <p class="card">{text.challenge.ownHow}</p>}
      <Comparison entrants={entrants} unit={unit} showsTiles />
      <BeatMyDice record={own} answers={isInLink ? undefined : others[0]} />
      <ButtonLink to={{ page: "review", id: own.id }}>{text.result.review}</ButtonLink>
      {date && <ButtonLink to={{ page: "daily", date }}>{boxTitle(date)}</ButtonLink>}
    </Screen>
  );
}

function Fault({ message }: { message: string }) {
  useTitle(text.challenge.title);
  return <MessagePage title={text.challenge.title} message={message} />;
}

function ownGame(seed: string): Promise<GameRecord | null> {
  const date = dateOfSeed(seed);
  const day = date && dayOn(date);
  return (day ? readLocalRecord(day.gameId) : recordOnSeed(seed)).catch(() => null);
}

function Try({ challenge, onEnded }: { challenge: Challenge; onEnded(record: GameRecord): void }) {
  const date = dateOfSeed(challenge.seed);
  if (date) return <DailyTry date={date} onEnded={onEnded} />;
  const best = Math.min(...challenge.runs.map(({ record }) => playedIn(record).total));
  const title = text.challenge.against({ value: best, unit: unitOf(challenge) });
  return <OneTry title={title} terms={challenge} onEnded={onEnded} />;
}

function Challenged({ challenge }: { challenge: Challenge }) {
  const { game, rules, seed } = challenge;
  const { value: found } = useLoaded(() => ownGame(seed), seed);
  const [isAccepted, setAccepted] = usePlace("accepted", false);
  const [ended, setEnded] = useState<GameRecord>();
  const own = ended ?? found;
  if (own === undefined) return <LoadingPage />;
  if (own && !isSameRules(game, own.rules, rules)) return <Fault message={text.challenge.otherRules} />;
  if (own && isOver(replay(own).position)) return <Outcome challenge={challenge} own={own} isFresh={own === ended} />;
  if (isAccepted || own?.moves.length) return <Try challenge={challenge} onEnded={setEnded} />;
  return <Invitation challenge={challenge} onAccept={() => setAccepted(true)} />;
}

/** What a "Beat my dice" link opens. */
export function ChallengePage() {
  const fragment = linkedNow();
  const challenge = useMemo(() => readChallengeLink(fragment), [fragment]);
  if (typeof challenge === "string") return <Fault message={text.challenge[challenge]} />;
  return <Challenged key={fragment} challenge={challenge} />;
}
