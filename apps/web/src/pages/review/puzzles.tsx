import { type Intent, itemAt, legalIntents, type Replay } from "@dice-night/engine";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Controls, type GameUi, isSameIntent, type Players } from "../../games/kit/game-ui.ts";
import { GameView } from "../../games/kit/game-view.tsx";
import { playSound } from "../../show/sound.ts";
import { text } from "../../text/index.ts";
import { Button, IconButton } from "../../ui/controls/button.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { useArmed } from "../../ui/input/double-tap.ts";
import { useBack } from "../../ui/platform/back.ts";
import type { Examiner } from "./examiner.ts";
import { type Mistake, reasonFor, type Shortfall, shortfallOf } from "./mistakes.ts";

/** Only a large solve on this device has a `share`. */
export const Solving = ({ share }: { share: number | undefined }) => (
  <p class="soft">
    {text.review.solving}
    {share !== undefined && <progress value={share} aria-label={text.review.solving} />}
  </p>
);

interface PuzzlesProps {
  ui: GameUi;
  game: Replay;
  players: Players;
  mistakes: readonly Mistake[];
  place: number;
  /** Without one, back to the review. */
  onPlace(place: number | undefined): void;
}

interface PuzzleProps extends PuzzlesProps {
  mistake: Mistake;
  examine: Examiner | undefined;
  /** Stands in for the answer while there is no examiner. */
  pending: ComponentChildren;
  onRetry(): void;
  onLeave(): void;
  onNext: (() => void) | undefined;
}

function Answer({ ui, players, mistake, tried, miss }: PuzzleProps & { tried: Intent; miss: Shortfall | undefined }) {
  const words = text.review.puzzles;
  const { move, before } = mistake.step;
  const player = itemAt(players, move.seat);
  if (!miss) {
    // The game's why has the figures of one best move, which an equally good one need not share.
    const isThatMove = isSameIntent(ui.game, tried, mistake.better);
    return (
      <p>
        <strong class="line better">{words.right}</strong> {words.inGame(ui.describe(move, before), mistake.cost)}{" "}
        {isThatMove && reasonFor(mistake, player)}
      </p>
    );
  }
  const isSame = isSameIntent(ui.game, tried, move);
  const comparison = isSame ? "same" : miss.cost.amount < mistake.cost.amount ? "closer" : "other";
  return (
    <p>
      <strong class="line fault">{words.wrong[comparison](miss.cost)}</strong>{" "}
      <span class="line better">{text.coach.better(ui.describe(miss.better, before))}</span> {reasonFor(miss, player)}
    </p>
  );
}

function Puzzle(props: PuzzleProps) {
  const { ui, game, players, mistake, examine, onRetry, onNext, onLeave } = props;
  const words = text.review.puzzles;
  const { before, move } = mistake.step;
  const [tried, setTried] = useState<Intent>();
  const judged = useMemo(() => tried && examine?.(before, tried), [tried, examine]);
  const miss = judged && shortfallOf(ui.game, judged.step, judged.reviewed, judged.unit);
  // The way on appears where the move's button was.
  const isArmed = useArmed(Boolean(judged)) && Boolean(judged);
  const steps = useMemo(() => game.steps.slice(0, mistake.index), []);
  const controls: Controls = {
    seat: move.seat,
    legal: tried ? [] : legalIntents(ui.game, before, move.seat),
    waitingLabel: text.common.loading,
    waitingDetail: undefined,
    closesAtOnce: false,
    turnLabel: undefined,
    isLearning: false,
    isAssisted: false,
    isPuzzle: true,
    play: setTried,
    pick: () => playSound("pick"),
    hint() {},
  };

  function note() {
    if (!tried) return <p>{words.task(itemAt(players, move.seat))}</p>;
    return judged ? <Answer {...props} tried={tried} miss={miss} /> : props.pending;
  }

  return (
    <GameView
      ui={ui}
      scene={{ position: before, steps, airborne: null, lingering: false }}
      players={players}
      picks={new Map()}
      controls={controls}
      advised={judged && (miss?.better ?? tried)}
      playMs={() => move.at}
      remarks={
        <div class="puzzle-note" role="status">
          {note()}
        </div>
      }
      footer={
        judged && (
          <>
            <Button look="large" keys="B" onPress={isArmed && onRetry}>
              {words.retry}
            </Button>
            <Button look="large primary" keys="Enter Space" onPress={isArmed && (onNext ?? onLeave)}>
              {onNext ? words.next : words.done}
            </Button>
          </>
        )
      }
    />
  );
}

/** Mistakes to be played again, one after another, in the box itself. */
export function Puzzles(props: PuzzlesProps) {
  const { game, mistakes, place, onPlace } = props;
  const words = text.review.puzzles;
  const [attempt, setAttempt] = useState(0);
  const [share, setShare] = useState<number>();
  const { value: examine, error } = useLoaded(
    async (signal) => (await import("./examiner.ts")).examinerFor(game, signal, setShare),
    game.steps,
  );
  const onLeave = () => onPlace(undefined);
  useBack(onLeave);

  function goTo(to: number) {
    onPlace(to);
    setAttempt(attempt + 1);
  }

  const isLast = place === mistakes.length - 1;
  return (
    <main class="puzzles">
      <header class="row">
        <IconButton icon="close" label={words.leave} keys="Escape" onPress={onLeave} />
        <h1 class="grow clip">{words.title(place + 1, mistakes.length)}</h1>
        {place > 0 && (
          <IconButton icon="previous" label={words.previous} keys="ArrowLeft" onPress={() => goTo(place - 1)} />
        )}
        {!isLast && <IconButton icon="next" label={words.skip} keys="ArrowRight" onPress={() => goTo(place + 1)} />}
      </header>
      <Puzzle
        key={attempt}
        {...props}
        mistake={itemAt(mistakes, place)}
        examine={examine}
        pending={error ? <p class="fault">{text.review.failed}</p> : <Solving share={share} />}
        onRetry={() => goTo(place)}
        onLeave={onLeave}
        onNext={isLast ? undefined : () => goTo(place + 1)}
      />
    </main>
  );
}
