import { itemAt } from "@dice-night/engine";
import { type Area, EDGE, type Point } from "./floor.ts";
import { noise } from "./noise.ts";
import { paceAt, travelBack } from "./travel.ts";

type Vector = readonly [x: number, y: number, z: number];

/** Where a cube's three axes point, if at rest they point right, down and at the viewer. */
type Axes = readonly Vector[];

export interface Pose extends Point {
  readonly axes: Axes;
}

const AT_REST: Axes = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/** A cube makes a quarter turn for each edge that it rolls. */
const RADIANS_PER_SQUARE = Math.PI / 2 / EDGE;

/** In radians per step. A die with no room to roll still tumbles, and so keeps its face to itself. */
const LEAST_TUMBLE = 0.15;
const MOST_TWIST = 0.1;

/** In radians per step, from rest backwards: a die tips past its last face, and falls back on it. */
const ROCKING = [0.02, 0.01, -0.07, -0.08, -0.04, 0.03, 0.1];

const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** Turns about `by`, by nearly as many radians as that is long. Cayley's formula needs no sine, and never distorts. */
function turned(axes: Axes, by: Vector): Axes {
  const share = 1 / (1 + (by[0] * by[0] + by[1] * by[1] + by[2] * by[2]) / 4);
  return axes.map((axis) => {
    const once = cross(by, axis);
    const twice = cross(by, once);
    const along = (at: 0 | 1 | 2) => axis[at] + share * (once[at] + twice[at] / 2);
    return [along(0), along(1), along(2)];
  });
}

const lengthOf = (x: number, y: number) => Math.sqrt(x * x + y * y);

/** Rolls a die back along its way. `chance` is from -1 to 1. */
function rollBack(way: readonly Point[], chance: number): Pose[] {
  const [rest, last] = [itemAt(way, 0), itemAt(way, 1)];
  // The small parts give a heading to a die that cannot move.
  const [towardsX, towardsY] = [last.x - rest.x + chance / 1e4, last.y - rest.y - 1e-4];
  const [headingX, headingY] = [towardsX / lengthOf(towardsX, towardsY), towardsY / lengthOf(towardsX, towardsY)];
  let pose: Pose = { ...rest, axes: AT_REST };
  const poses = [pose];
  function roll(to: Point, tumble: number, twist: number): void {
    const x = (to.x - pose.x) * RADIANS_PER_SQUARE + tumble * headingX;
    const y = (to.y - pose.y) * RADIANS_PER_SQUARE + tumble * headingY;
    pose = { x: to.x, y: to.y, axes: turned(pose.axes, [-y, x, twist]) };
    poses.push(pose);
  }
  for (const tip of ROCKING) roll(rest, tip, 0);
  for (const [step, to] of way.slice(1).entries()) {
    const rolled = lengthOf(to.x - pose.x, to.y - pose.y) * RADIANS_PER_SQUARE;
    roll(to, Math.max(0, LEAST_TUMBLE * paceAt(step) - rolled), chance * MOST_TWIST * paceAt(step));
  }
  return poses;
}

/** Each die's poses at equal times, from the hand to its resting place. */
export const throwOf = (floor: Area, places: readonly Point[], seed: number): Pose[][] =>
  travelBack(floor, places, seed).map((way, place) => rollBack(way, 2 * noise(seed, 70 + place) - 1).reverse());
