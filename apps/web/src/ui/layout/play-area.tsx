import type { ComponentChildren } from "preact";
import { Measured, type Size } from "./measured.tsx";
import "./play-area.css";

interface PlayAreaProps {
  looks: readonly (string | false | undefined)[];
  /** Everyone's standing. */
  overview: ComponentChildren;
  /** Whose turn it is and what is at stake, for those who look on. */
  spotlight?: ComponentChildren;
  /** The box. */
  children: ComponentChildren;
  /** Just above the buttons. */
  remarks: ComponentChildren;
  actions: ComponentChildren;
}

const areaShape = ({ width, height }: Size) => [
  width >= 1.15 * height && width >= 30 ? "wide" : "tall",
  height < 38 && "short",
  height < 33 && "tiny",
  (height < 38 || (height < 44 && width < 30)) && "cramped",
  width >= 38 && height >= 30 && "roomy",
];

/** The frame of every game's table, which fits itself to a phone, a desktop or a TV. */
export const PlayArea = ({ looks, overview, spotlight, children, remarks, actions }: PlayAreaProps) => (
  <Measured class={["play-area", ...looks].filter(Boolean).join(" ")} shapeOf={areaShape}>
    <div class="overview">{overview}</div>
    {spotlight && <div class="spotlight">{spotlight}</div>}
    {children}
    <div class="foot">
      {remarks}
      {actions && <div class="actions">{actions}</div>}
    </div>
  </Measured>
);
