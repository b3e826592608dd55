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
}

const trayShape = ({ width, height }: Size) => [height <= 9.5 && width >= 1.6 * height && "flat"];

const handShape = ({ width }: Size) => [width >= 36 && "long"];

/** The wooden box that both games are played in. */
export const Box = ({ rim, children, hand, isLit }: BoxProps) => (
  <div class={isLit ? "box wood lit" : "box wood"}>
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

interface CaptionProps {
  lines: readonly string[];
  /** Takes the place of the lines. */
  moment?: Moment | undefined;
  prompt?: string | false | undefined;
  stakes?: Stressed | false | undefined;
}

/** What has just happened, and what to do about it. */
export const Caption = memo(function Caption({ lines: [headline, ...rest], moment, prompt, stakes }: CaptionProps) {
  if (moment) {
    return (
      <div key={moment.title} class="caption moment">
        <p class="headline">{moment.title}</p>
        <p>{moment.detail}</p>
      </div>
    );
  }
  return (
    <div class="caption">
      {headline && <p class="headline">{headline}</p>}
      {rest.length > 0 && <p>{rest.join(" ")}</p>}
      {stakes && (
        <p class="stakes">
          <Stress words={stakes} />
        </p>
      )}
      {prompt && <p class="prompt">{prompt}</p>}
    </div>
  );
});
