import { text } from "../../text/index.ts";
import { IconButton } from "../../ui/controls/button.tsx";
import type { Playback } from "./use-playback.ts";

/** `marked` are the positions in which a mistake was made. */
export function PlaybackBar({
  at,
  length,
  isPlaying,
  seek,
  togglePlaying,
  marked,
}: Playback & { marked: readonly number[] }) {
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
