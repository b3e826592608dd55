import type { Seat } from "@dice-night/engine";
import type { Advice } from "@dice-night/protocol";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { preferences } from "../../../storage/preferences.ts";
import { onDemand } from "../../../ui/on-demand.tsx";
import type { LiveGame } from "../live-game.ts";
import type { Visit } from "../visit.ts";
import { counselOf, occasionOf } from "./counsel.ts";

const Coach = onDemand(async () => (await import("./coach-strip.tsx")).Coach);
const CoachAfter = onDemand(async () => (await import("./coach-strip.tsx")).CoachAfter);

/** The coach of the player in `seat`, or of a watcher: its strip, and the move to mark. Nothing while it is off. */
export function useCoach({ table, view }: Pick<Visit, "table" | "view">, game: LiveGame, seat?: Seat) {
  // The table keeps only each seat's latest advice, which has moved on by the time that a move is shown.
  const heard = useMemo(() => new Map<string, Advice>(), [game.known.id]);
  useLayoutEffect(
    () =>
      table.advice.subscribe((latest) => {
        for (const advice of latest) if (advice.gameId === game.known.id) heard.set(occasionOf(advice), advice);
      }),
    [table, heard],
  );
  if (!view.coach) return undefined;
  if (preferences.value.coachAfter && seat !== undefined) {
    return { strip: <CoachAfter heard={heard} game={game} isPart /> };
  }
  const counsel = counselOf(table, game, seat);
  return { strip: <Coach counsel={counsel} game={game} seat={seat} isPart />, advised: counsel?.choices[0]?.intent };
}
