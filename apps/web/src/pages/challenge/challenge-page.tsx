import { type GameRecord, isOver, isSameRules, replay } from "@dice-night/engine";
import { useMemo, useState } from "preact/hooks";
import { address } from "../../app/router.ts";
import { dateOfSeed } from "../../days/daily-seed.ts";
import { type Challenge, readChallengeLink } from "../../links/challenge-link.ts";
import { dayOn } from "../../storage/daily.ts";
import { readLocalRecord, recordOnSeed } from "../../storage/records.ts";
import { text } from "../../text/index.ts";
import { useLoaded, useTitle } from "../../ui/hooks.ts";
import { LoadingPage, MessagePage } from "../../ui/layout/page.tsx";
import { DailyTry, OneTry } from "../table/seeded/one-try.tsx";
import { playedIn } from "../table/seeded/played.ts";
import { Invitation, Outcome } from "./challenge-screens.tsx";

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
  const { game, rules, seed, runs } = challenge;
  const date = dateOfSeed(seed);
  if (date) return <DailyTry date={date} onEnded={onEnded} />;
  const best = Math.min(...runs.map(({ record }) => playedIn(record).total));
  const title = text.challenge.against({ value: best, unit: game.setup(rules).unit });
  return <OneTry title={title} terms={challenge} onEnded={onEnded} />;
}

function Challenged({ challenge }: { challenge: Challenge }) {
  const { game, rules, seed } = challenge;
  const { value: found } = useLoaded(() => ownGame(seed), seed);
  const [isAccepted, setAccepted] = useState(false);
  const [ended, setEnded] = useState<GameRecord>();
  const own = ended ?? found;
  if (own === undefined) return <LoadingPage />;
  if (own && !isSameRules(game, own.rules, rules)) return <Fault message={text.challenge.otherRules} />;
  if (own && isOver(replay(own).position)) return <Outcome challenge={challenge} own={own} />;
  if (isAccepted || own?.moves.length) return <Try challenge={challenge} onEnded={setEnded} />;
  return <Invitation challenge={challenge} onAccept={() => setAccepted(true)} />;
}

/** What a "Beat my dice" link opens. */
export function ChallengePage() {
  // The address is new whenever the fragment is.
  const fragment = useMemo(() => location.hash.slice(1), [address.value]);
  const challenge = useMemo(() => readChallengeLink(fragment), [fragment]);
  if (typeof challenge === "string") return <Fault message={text.challenge[challenge]} />;
  return <Challenged key={fragment} challenge={challenge} />;
}
