import { type Game, type GameRecord, isOver, itemAt, type Rules } from "@dice-night/engine";
import { useLayoutEffect } from "preact/hooks";
import type { KnownGame } from "../../../channel/game-feed.ts";
import { termsOfDay } from "../../../days/daily-seed.ts";
import { today, utcOffsetAt } from "../../../days/dates.ts";
import { begunOn, noteBegun, noteDay } from "../../../storage/daily.ts";
import { rememberGame } from "../../../storage/past-games.ts";
import { text } from "../../../text/index.ts";
import { DeviceTable } from "../arrival/device-table.tsx";
import type { LiveGame } from "../live-game.ts";

type OnEnded = (record: GameRecord) => void;

function Ending({ game: { known, record, ownSeats }, onEnded }: { game: LiveGame; onEnded: OnEnded }) {
  useLayoutEffect(() => {
    // A table that is opened after its end is gone again before it has noted that itself.
    rememberGame(known.id, known.game, record, known.position, ownSeats);
    onEnded(record);
  }, []);
  return null;
}

interface OneTryProps {
  title: string;
  terms: { game: Game; rules: Rules; seed: string };
  onKnown?(game: KnownGame): void;
  /** The last move has been shown. */
  onEnded: OnEnded;
}

/** The one game that this device has on a seed. */
export const OneTry = ({ title, terms: { game, rules, seed }, onKnown, onEnded }: OneTryProps) => (
  <DeviceTable
    title={title}
    playedFor={title}
    first={{ game, rules, seed }}
    onKnown={onKnown}
    ending={(ended) => <Ending game={ended} onEnded={onEnded} />}
  />
);

export const boxTitle = (date: string): string =>
  date === today() ? text.todaysBox.title : text.todaysBox.boxOf(date);

/** A day's box, however it was reached. It counts if its first move is made on its own date. */
export function DailyTry({ date, onEnded }: { date: string; onEnded: OnEnded }) {
  function note({ id, steps, position }: KnownGame): void {
    if (steps.length === 0) return;
    const now = Date.now();
    const begun = begunOn(date) ?? { date, counted: date === today(), begunAt: now, utcOffset: utcOffsetAt(now) };
    if (isOver(position)) noteDay({ ...begun, gameId: id, score: itemAt(position.scores, 0) });
    else if (!begunOn(date)) noteBegun(begun);
  }

  return <OneTry title={boxTitle(date)} terms={termsOfDay(date)} onKnown={note} onEnded={onEnded} />;
}
