import type { ComponentChildren } from "preact";
import { Measured, type Size } from "./measured.tsx";
import "./play-area.css";

interface PlayAreaProps {
  class: string;
  /** Everyone's standing. */
  overview: ComponentChildren;
  /** The dice, and what they mean. */
  tray: ComponentChildren;
  /** What the player at this device plays on. */
  hand?: ComponentChildren;
  coach: ComponentChildren;
  actions: ComponentChildren;
}

const trayShape = ({ width, height }: Size) => [
  height <= 9.5 && "low",
  (height <= 9.5 || width >= 3.2 * height) && "flat",
];

const handShape = ({ width }: Size) => [width >= 38 && "wide"];

/** The frame of every game's table, which fits itself to a phone, a desktop or a TV. */
export function PlayArea(props: PlayAreaProps) {
  return (
    <div class={`play-area ${props.class} ${props.hand ? "with-hand" : ""}`}>
      <div class="overview">{props.overview}</div>
      <Measured class="tray" shapeOf={trayShape}>
        <div class="tray-content">{props.tray}</div>
      </Measured>
      {props.hand && (
        <Measured class="hand" shapeOf={handShape}>
          {props.hand}
        </Measured>
      )}
      <div class="foot">
        {props.coach}
        {props.actions && <div class="actions">{props.actions}</div>}
      </div>
    </div>
  );
}

/** What has just happened, and what to do about it. */
export function Caption({ lines, prompt }: { lines: readonly string[]; prompt?: string | false | undefined }) {
  const [headline, ...rest] = lines;
  return (
    <div class="caption">
      {headline && <p class="headline">{headline}</p>}
      {rest.length > 0 && <p>{rest.join(" ")}</p>}
      {prompt && <p class="prompt">{prompt}</p>}
    </div>
  );
}
