import { itemAt } from "@dice-night/engine";
import { useEffect, useRef, useState } from "preact/hooks";
import { Log } from "../../../games/kit/score-sheet.tsx";
import { SideTag } from "../../../games/kit/side-tag.tsx";
import { namedSides } from "../../../games/kit/sides.ts";
import { text } from "../../../text/index.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Fold } from "../../../ui/controls/fold.tsx";
import { Sheet } from "../../../ui/layout/sheet.tsx";
import { isOurTurn } from "../alerts.ts";
import type { LiveGame } from "../live-game.ts";
import type { Visit } from "../visit.ts";
import { lastSeen, noteSeen } from "./last-seen.ts";

/** A device that has never shown the game knows of it up to its player's last move. */
function movesSeen(code: string, { known, ownSeats }: LiveGame): number {
  const { id, moves } = lastSeen(code);
  const lastOwn = known.steps.findLastIndex(({ move }) => ownSeats.includes(move.seat) && !move.by);
  return Math.max(id === known.id ? moves : 0, lastOwn + 1);
}

/** From which move on there is news. Moves that come while the page is in sight are none, since it shows them. */
function useNews(code: string, game: LiveGame, isCurrent: boolean) {
  const { id, steps } = game.known;
  const [from, setFrom] = useState<number>();
  const [isInSight, setInSight] = useState(!document.hidden);
  const isFollowing = useRef(false);
  useEffect(() => {
    const follow = () => setInSight(!document.hidden);
    document.addEventListener("visibilitychange", follow);
    return () => document.removeEventListener("visibilitychange", follow);
  }, []);
  useEffect(() => {
    const wasFollowing = isFollowing.current;
    isFollowing.current = isInSight && isCurrent;
    if (!isFollowing.current) return;
    const first = movesSeen(code, game);
    const hasNews = steps.slice(first).some(({ before }) => !game.ui.game.isRollingOff?.(before));
    if (hasNews && !wasFollowing) setFrom((old) => old ?? first);
    noteSeen(code, { id, moves: steps.length, seats: game.ownSeats });
  }, [isInSight, isCurrent, steps.length]);
  return [from, () => setFrom(undefined)] as const;
}

/** A game over days opens with what has happened since this device last showed it. */
export function CatchingUp({ visit, game, code }: { visit: Visit; game: LiveGame; code: string }) {
  const { known, setup, players, scene } = game;
  // A move is folded with its patch, so a record is behind only after a break.
  const isCurrent = visit.table.channel.online.value && known.steps.length === visit.view.moveCount;
  const [from, close] = useNews(code, game, isCurrent);
  const before = from === undefined ? undefined : known.steps[from]?.before;
  if (!before) return null;
  const steps = known.steps.slice(from);
  const hasScores = known.position.scores.some((value) => value !== 0);
  const score = (value: number) => text.format.score(value, setup.unit);
  return (
    <Sheet title={text.slow.since} onClose={close}>
      <ul class="stack tight catching-up">
        {namedSides(setup, players).map((side) => {
          const [then, now] = [itemAt(before.scores, side.seat), itemAt(known.position.scores, side.seat)];
          const last = steps.findLast(({ move }) => side.members.some(({ seat }) => seat === move.seat));
          if (!last && !hasScores) return null;
          return (
            <li key={side.seat} class="card">
              <p class="row">
                <SideTag side={side} />
                <span class="grow soft">{last && now !== then && `+${score(now - then)}`}</span>
                {hasScores && <span class="figure">{score(now)}</span>}
              </p>
              {last && <p class="soft">{game.ui.narrate(last, players).join(" ")}</p>}
            </li>
          );
        })}
      </ul>
      <Fold title={text.slow.everyMove} summary={text.slow.latestFirst}>
        <Log {...game} scene={{ ...scene, steps }} />
      </Fold>
      <Button look="large primary" onPress={close}>
        {isOurTurn(visit) ? text.play.yourTurn : text.slow.toTheGame}
      </Button>
    </Sheet>
  );
}
