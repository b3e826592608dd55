import { itemAt } from "@dice-night/engine";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSize } from "../layout/measured.tsx";
import { type Area, EDGE, floorOf, type Point } from "./floor.ts";
import { restingPlaces } from "./resting-places.ts";
import { type Pose, throwOf } from "./throw.ts";
import "./cube.css";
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

/** Hands a die's poses to the compositor: its spot travels, and its cube turns. */
function animate(spot: Element, poses: readonly Pose[], inTray: (point: Point) => Point, timing: EffectTiming) {
  const rest = inTray(itemAt(poses, poses.length - 1));
  const travel = poses.map(inTray).map(({ x, y }) => `translate(${x - rest.x}px,${y - rest.y}px)`);
  const tumble = poses.map(({ axes }) => `matrix3d(${axes.join(",0,")},0,0,0,0,1)`);
  return [
    spot.animate({ transform: travel }, timing),
    spot.querySelector(".cube")?.animate({ transform: tumble }, timing),
  ];
}

/** Dice in a tray. While they are airborne they are thrown from its near corner, and roll to where they will lie. */
export function Scatter({ hand, seed, flightMs = 0, isShaking, children }: ScatterProps) {
  const felt = useRef<HTMLDivElement>(null);
  const [tray, setTray] = useState<Area>({ width: 0, height: 0 });
  useSize(felt, ({ clientWidth: width, clientHeight: height }) => setTray({ width, height }));
  const floor = floorOf(tray, hand);
  const places = restingPlaces(floor, hand, children.length, seed);
  const inTray = ({ x, y }: Point) => ({ x: (x * tray.width) / floor.width, y: (y * tray.height) / floor.height });

  const thrown = useRef<{ die: Element; at: number } | null>(null);
  useLayoutEffect(() => {
    const die = felt.current?.querySelector(".airborne");
    if (!felt.current || !die || flightMs === 0 || floor.square === 0) return;
    // In a tray that changes its size, the throw goes on from where it was.
    const now = performance.now();
    if (thrown.current?.die !== die) thrown.current = { die, at: now };
    const timing = { duration: flightMs, delay: thrown.current.at - now };
    const dice = throwOf(floor, places, seed);
    const animations = [...felt.current.children].flatMap((spot, at) =>
      animate(spot, itemAt(dice, at), inTray, timing),
    );
    return () => {
      for (const animation of animations) animation?.cancel();
    };
  }, [seed, flightMs, tray.width, tray.height]);

  return (
    <div
      ref={felt}
      class={isShaking ? "roll shaking" : "roll"}
      style={{ "--die": `${EDGE * floor.square}px`, "--square": `${floor.square}px`, "--flight": `${flightMs}ms` }}
    >
      {places.map(inTray).map(({ x, y }, place) => (
        <div key={place} class="spot" style={{ left: `${x}px`, top: `${y}px` }}>
          {children[place]}
        </div>
      ))}
    </div>
  );
}
