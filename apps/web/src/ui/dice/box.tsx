import type { ComponentChildren } from "preact";
import type { Moment, Stressed } from "../../text/game-words.ts";
import { Measured, type Size } from "../layout/measured.tsx";
import { memo } from "../memo.tsx";
import "./box.css";

interface BoxProps {
  /** What stands on the wood above the tray. */
  rim?: ComponentChildren;
  /** The dice, and what they mean. */
  children: ComponentChildren;
  /** What the player at this device plays on. */
  hand?: ComponentChildren;
  /** It waits for the player at this device. */
  isLit?: boolean;
  /** A team's colours. */
  paint?: Record<string, string> | undefined;
}

const trayShape = ({ width, height }: Size) => [
  height <= 9.5 && width >= 1.6 * height && "flat",
  height < 4.75 && "low",
];

const handShape = ({ width }: Size) => [width >= 36 && "long"];

/** The wooden box that both games are played in. */
export const Box = ({ rim, children, hand, isLit, paint }: BoxProps) => (
  <div class={isLit ? "box wood lit" : "box wood"} style={paint}>
    {rim}
    <Measured class="tray" shapeOf={trayShape}>
      <div class="tray-content">{children}</div>
    </Measured>
    {hand && (
      <Measured class="hand well" shapeOf={handShape}>
        {hand}
      </Measured>
    )}
  </div>
);

export const Stress = ({ words: [before, stressed, after] }: { words: Stressed }) => (
  <>
    {before}
    <strong>{stressed}</strong>
    {after}
  </>
);

export interface CaptionProps {
  /** Whose turn it is. Without it, the first line is the largest. */
  turn?: string | undefined;
  /** What the reader is to do. */
  task?: string | false | undefined;
  lines: readonly string[];
  /** Takes the place of all else. */
  moment?: Moment | undefined;
  stakes?: Stressed | false | undefined;
}

/** Whose turn it is, what to do, and what has just happened. */
export const Caption = memo(function Caption({ turn, task, lines, moment, stakes }: CaptionProps) {
  if (moment) {
    return (
      <div key={moment.title} class="caption moment">
        <p class="headline">{moment.title}</p>
        <p>{moment.detail}</p>
      </div>
    );
  }
  const [headline, ...rest] = turn ? [turn, ...lines] : lines;
  return (
    <div class={turn ? "caption turn" : "caption"}>
      <p class="headline">
        <span>{headline}</span> {task && <span class="task">{task}</span>}
      </p>
      {rest.length > 0 && <p class="told">{rest.join(" ")}</p>}
      {stakes && (
        <p class="stakes">
          <Stress words={stakes} />
        </p>
      )}
    </div>
  );
});
