import { type Replay, range } from "@dice-night/engine";
import { useEffect, useMemo, useState } from "preact/hooks";
import { usePlace } from "../../app/place.ts";
import { directionOf } from "../../games/kit/direction.ts";
import type { GameUi, Players } from "../../games/kit/game-ui.ts";
import { tempo } from "../../show/motion.ts";
import { Presenter } from "../../show/presenter.ts";
import { isSettled } from "../../show/scene.ts";
import { text } from "../../text/index.ts";
import { IconButton } from "../../ui/controls/button.tsx";

const BETWEEN_MOVES_MS = 700;

export function usePlayback(ui: GameUi, { start, steps }: Replay, players: Players) {
  const [at, setAt] = usePlace("move", 0);
  const presenter = useMemo(
    () =>
      new Presenter(
        start,
        steps.slice(0, at),
        directionOf(
          ui,
          () => players,
          () => ({ seats: range(players.length), pace: "normal" }),
        ),
      ),
    [steps],
  );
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
    /** How many moves have been made. */
    at,
    length: steps.length,
    isPlaying,
    /** Goes to a position and stops there; one move forward is shown as it was played. */
    seek(to: number) {
      setWantsPlay(false);
      show(to);
    },
    togglePlaying() {
      if (at === steps.length) show(0);
      setWantsPlay(!isPlaying);
    },
  };
}

/** `marked` are the positions in which a mistake was made. */
export function PlaybackBar({ playback, marked }: { playback: ReturnType<typeof usePlayback>; marked: number[] }) {
  const { at, length, isPlaying, seek, togglePlaying } = playback;
  return (
    <div class="playback-bar">
      <div class="timeline">
        {marked.map((index) => (
          <i key={index} style={{ "--at": index / length }} />
        ))}
        <input
          type="range"
          min={0}
          max={length}
          value={at}
          aria-label={text.review.position}
          aria-valuetext={text.review.moveOf(at, length)}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
      </div>
      <div class="row centred">
        <IconButton icon="first" label={text.review.first} onPress={() => seek(0)} />
        <IconButton icon="previous" label={text.review.previous} keys="ArrowLeft" onPress={() => seek(at - 1)} />
        <IconButton
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? text.review.pause : text.review.play}
          keys="P"
          onPress={togglePlaying}
        />
        <IconButton icon="next" label={text.review.next} keys="ArrowRight" onPress={() => seek(at + 1)} />
        <IconButton icon="last" label={text.review.last} onPress={() => seek(length)} />
      </div>
    </div>
  );
}
