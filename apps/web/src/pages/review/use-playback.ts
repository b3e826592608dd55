import { type Replay, range } from "@dice-night/engine";
import { useEffect, useMemo, useState } from "preact/hooks";
import { directionOf } from "../../games/kit/direction.ts";
import type { GameUi, Players } from "../../games/kit/game-ui.ts";
import { tempo } from "../../show/motion.ts";
import { Presenter } from "../../show/presenter.ts";
import { isSettled, type Scene } from "../../show/scene.ts";

const BETWEEN_MOVES_MS = 700;

export interface Playback {
  readonly scene: Scene;
  /** How many moves have been made. */
  readonly at: number;
  readonly length: number;
  readonly isPlaying: boolean;
  /** Goes to a position and stops there; one move forward is shown as it was played. */
  seek(to: number): void;
  togglePlaying(): void;
}

export function usePlayback(ui: GameUi, { start, steps }: Replay, players: Players): Playback {
  const presenter = useMemo(
    () =>
      new Presenter(
        start,
        [],
        directionOf(
          ui,
          () => players,
          () => ({ seats: range(players.length), pace: "normal" }),
        ),
      ),
    [steps],
  );
  const [at, setAt] = useState(0);
  const [wantsPlay, setWantsPlay] = useState(false);
  const scene = presenter.scene.value;
  const isPlaying = wantsPlay && at < steps.length;

  function show(wanted: number) {
    const to = Math.min(steps.length, Math.max(0, wanted));
    presenter.jumpTo(steps.slice(0, to === at + 1 ? at : to));
    presenter.advanceTo(steps.slice(0, to));
    setAt(to);
  }

  useEffect(() => {
    if (!isPlaying || !isSettled(scene)) return;
    const timer = setTimeout(() => show(at + 1), BETWEEN_MOVES_MS * tempo());
    return () => clearTimeout(timer);
  }, [isPlaying, scene]);

  useEffect(() => () => presenter.stop(), [presenter]);

  return {
    scene,
    at,
    length: steps.length,
    isPlaying,
    seek(to) {
      setWantsPlay(false);
      show(to);
    },
    togglePlaying() {
      if (at === steps.length) show(0);
      setWantsPlay(!isPlaying);
    },
  };
}
