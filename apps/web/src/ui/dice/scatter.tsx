import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { useSize } from "../layout/measured.tsx";
import { restingPlaces } from "./resting-places.ts";
import "./scatter.css";

interface ScatterProps {
  /** The most dice that are ever thrown here, so that they keep their size. */
  hand: number;
  /** Tells one throw from another. */
  seed: number;
  flightMs?: number | undefined;
  isShaking?: boolean;
  children: readonly ComponentChildren[];
}

/** Dice where they have come to rest in a tray. They are thrown in from its near corner. */
export function Scatter({ hand, seed, flightMs = 0, isShaking, children }: ScatterProps) {
  const felt = useRef<HTMLDivElement>(null);
  const [area, setArea] = useState({ width: 0, height: 0 });
  useSize(felt, ({ clientWidth: width, clientHeight: height }) => setArea({ width, height }));
  const { die, square, centres } = restingPlaces(area, hand, children.length, seed);
  return (
    <div
      ref={felt}
      class={isShaking ? "roll shaking" : "roll"}
      style={{ "--die": `${die}px`, "--square": `${square}px`, "--flight": `${flightMs}ms` }}
    >
      {centres.map(({ x, y }, place) => (
        <div
          key={place}
          class="spot"
          style={{
            left: `${x}px`,
            top: `${y}px`,
            "--from-x": `${0.9 * area.width - x}px`,
            "--from-y": `${area.height + square - y}px`,
          }}
        >
          {children[place]}
        </div>
      ))}
    </div>
  );
}
