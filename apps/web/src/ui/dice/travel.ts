import type { Area, Point } from "./floor.ts";
import { noise } from "./noise.ts";

/** A throw's travel is cut into so many steps of equal time. */
export const STEPS = 42;
const MOVES_PER_STEP = 2;

/** In squares per step at the usual pace. Faster dice would cut corners through each other between two steps. */
const TOP_SPEED = 0.14;

/** The share of its speed towards a wall that a die keeps. */
const BOUNCE = 0.8;

/** A die loses speed at each bounce, so it ends slower than the felt alone would leave it. */
const SPEED_LEFT = 0.68;

/** For so many steps after leaving the hand, a die is led to where the rest of its way begins. */
const LED_STEPS = 13;

interface Body {
  at: Point;
  readonly speed: { x: number; y: number };
  readonly inHand: Point;
  readonly path: Point[];
}

/** The felt slows all dice evenly, until they are too slow to tip over once more. The mean is 1. */
export const paceAt = (stepsBeforeRest: number): number => 0.25 + (1.5 * stepsBeforeRest) / STEPS;

/** Side by side along the near wall, from its right end. */
function placeInHand({ width, height }: Area, fromRight: number): Point {
  const abreast = Math.floor(width);
  return { x: width - 0.5 - (fromRight % abreast), y: Math.max(0.5, height - 0.5 - Math.floor(fromRight / abreast)) };
}

/** Dice of equal weight trade their speeds along the line between them. */
function collide(one: Body, other: Body): void {
  const [x, y] = [other.at.x - one.at.x, other.at.y - one.at.y];
  const closing = ((one.speed.x - other.speed.x) * x + (one.speed.y - other.speed.y) * y) / (x * x + y * y);
  if (closing <= 0) return;
  one.speed.x -= closing * x;
  one.speed.y -= closing * y;
  other.speed.x += closing * x;
  other.speed.y += closing * y;
}

const touches = (a: Point, b: Point) => (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) < 1 - 1e-9;

const within = (length: number, centre: number) => Math.max(0.5, Math.min(length - 0.5, centre));

/** A die that would run into another stays where it is, so none ever overlap. */
function move(body: Body, bodies: readonly Body[], floor: Area, time: number): void {
  const { speed } = body;
  const limit = Math.min(1, TOP_SPEED / Math.sqrt(speed.x * speed.x + speed.y * speed.y));
  const freeX = body.at.x + speed.x * limit * time;
  const freeY = body.at.y + speed.y * limit * time;
  const next = { x: within(floor.width, freeX), y: within(floor.height, freeY) };
  speed.x *= next.x === freeX ? limit : limit / -BOUNCE;
  speed.y *= next.y === freeY ? limit : limit / -BOUNCE;
  const struck = bodies.find((other) => other !== body && touches(next, other.at));
  if (struck) collide(body, struck);
  else body.at = next;
}

function leadToHand({ at, speed, inHand }: Body, stepsLeft: number): void {
  const time = stepsLeft * paceAt(STEPS - stepsLeft / 2);
  for (const axis of ["x", "y"] as const) speed[axis] += 0.3 * ((inHand[axis] - at[axis]) / time - speed[axis]);
}

/**
 * Each die's way, step by step, from its resting place back to the hand. Time runs backwards, so that a throw ends
 * exactly where the dice lie after a reload. It takes only arithmetic that every browser rounds alike.
 */
export function travelBack(floor: Area, places: readonly Point[], seed: number): Point[][] {
  const hitsLeftWall = floor.height < 2 || noise(seed, 60) < 0.7;
  const bodies = places.map((at, place): Body => {
    const inHand = placeInHand(floor, places.length - 1 - place);
    // Aiming at the hand's mirror image takes a die to the same walls in a tray of any shape.
    const aim = { x: hitsLeftWall ? 1 - inHand.x : inHand.x, y: 1 - inHand.y };
    const speed = { x: (SPEED_LEFT * (aim.x - at.x)) / STEPS, y: (SPEED_LEFT * (aim.y - at.y)) / STEPS };
    return { at, speed, inHand, path: [at] };
  });
  for (let step = 0; step < STEPS; step++) {
    if (STEPS - step <= LED_STEPS) for (const body of bodies) leadToHand(body, STEPS - step);
    for (let part = 0; part < MOVES_PER_STEP; part++) {
      for (const body of bodies) move(body, bodies, floor, paceAt(step) / MOVES_PER_STEP);
    }
    for (const { path, at } of bodies) path.push(at);
  }
  return bodies.map(({ path }) => path);
}
