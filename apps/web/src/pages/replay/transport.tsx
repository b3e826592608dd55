import { review } from "../../text/review.ts";
import { IconButton } from "../../ui/button.tsx";
import type { Playback } from "./use-playback.ts";

export function Transport({ at, length, isPlaying, seek, togglePlaying }: Playback) {
  return (
    <div class="transport">
      <input
        type="range"
        min={0}
        max={length}
        value={at}
        aria-label={review.position}
        aria-valuetext={review.moveOf(at, length)}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
      <div class="row centred">
        <IconButton icon="first" label={review.first} onPress={() => seek(0)} />
        <IconButton icon="previous" label={review.previous} keys="ArrowLeft" onPress={() => seek(at - 1)} />
        <IconButton
          icon={isPlaying ? "pause" : "play"}
          label={isPlaying ? review.pause : review.play}
          keys="P"
          onPress={togglePlaying}
        />
        <IconButton icon="next" label={review.next} keys="ArrowRight" onPress={() => seek(at + 1)} />
        <IconButton icon="last" label={review.last} onPress={() => seek(length)} />
      </div>
    </div>
  );
}
