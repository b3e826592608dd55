import { type Dice, FACES } from "@dice-night/engine";
import { useState } from "preact/hooks";
import { text } from "../../text/index.ts";
import { noise } from "./noise.ts";
import { UNROLLED } from "./unrolled.ts";
import "./dice.css";

const CENTRE = "M12 12h0";
const DIAGONAL = "M6.5 6.5h0M17.5 17.5h0";
const CORNERS = `${DIAGONAL}M17.5 6.5h0M6.5 17.5h0`;
const PIPS = [CENTRE, DIAGONAL, DIAGONAL + CENTRE, CORNERS, CORNERS + CENTRE, `${CORNERS}M6.5 12h0M17.5 12h0`];

const QUESTION_MARK = "M9 9.3a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.1-1.5 2.1M12 17.5h0";

const Pips = ({ face }: { face: number }) => (
  <svg viewBox="0 0 24 24" aria-hidden="true">
    {face === UNROLLED ? <path class="unrolled" d={QUESTION_MARK} /> : <path d={PIPS[face - 1]} />}
  </svg>
);

/** The back first, then the four around, with opposite faces adding up to 7. */
const hiddenFaces = (face: number) => [7 - face, ...FACES.filter((other) => other !== face && other !== 7 - face)];

/** In degrees to either side, and never so straight that only one side of the cube shows. */
function tiltOf(seed: number): number {
  const chance = 2 * noise(seed, 7) - 1;
  return Math.round(20 * chance + (chance < 0 ? -10 : 10));
}

interface DieProps {
  face: number;
  /** A whole number that decides how the die comes to lie. With one it is a cube for a `Scatter`, without one flat. */
  seed?: number;
  airborne?: boolean;
}

/** Give each roll a new `key`: a die moves when it first appears. */
export function Die({ face, seed, airborne = false }: DieProps) {
  const [wasThrown] = useState(airborne);
  const top = (
    <span class="face">
      <Pips face={face} />
    </span>
  );
  if (seed === undefined) return <span class="die">{top}</span>;
  const motion = airborne ? "airborne" : wasThrown ? "" : "dropped";
  return (
    <span class={`die solid ${motion}`} style={{ "--tilt": `${tiltOf(seed)}deg` }}>
      <span class="cube">
        {top}
        {hiddenFaces(face || 1).map((other, at) => (
          <span key={at} class="side">
            {(airborne || face !== UNROLLED) && <Pips face={other} />}
          </span>
        ))}
      </span>
    </span>
  );
}

/** Small dice that lie straight, as in a sentence. */
export const DiceRow = ({ dice }: { dice: Dice }) => (
  <span class="dice-row" role="img" aria-label={text.common.dice(dice)}>
    {dice.map((face, index) => (
      <Die key={index} face={face} />
    ))}
  </span>
);
