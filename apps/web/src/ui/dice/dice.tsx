import { type Dice, FACES } from "@dice-night/engine";
import { useState } from "preact/hooks";
import { text } from "../../text/index.ts";
import { noise } from "./resting-places.ts";
import "./dice.css";

const CENTRE = "M12 12h0";
const DIAGONAL = "M6.5 6.5h0M17.5 17.5h0";
const CORNERS = `${DIAGONAL}M17.5 6.5h0M6.5 17.5h0`;
const PIPS = [CENTRE, DIAGONAL, DIAGONAL + CENTRE, CORNERS, CORNERS + CENTRE, `${CORNERS}M6.5 12h0M17.5 12h0`];

/** The face of a die that has yet to be rolled. */
export const UNROLLED = 0;

const QUESTION_MARK = "M9 9.3a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1.1-1.5 2.1M12 17.5h0";

const Face = ({ face }: { face: number }) => (
  <span class="face">
    <svg viewBox="0 0 24 24" aria-hidden="true">
      {face === UNROLLED ? <path class="unrolled" d={QUESTION_MARK} /> : <path d={PIPS[face - 1]} />}
    </svg>
  </span>
);

/** The back first, then the four around, with opposite faces adding up to 7. */
const hiddenFaces = (face: number) => [7 - face, ...FACES.filter((other) => other !== face && other !== 7 - face)];

interface DieProps {
  face: number;
  /** Any number; it decides how the die spins and comes to lie. Without one the die lies straight. */
  seed?: number;
  airborne?: boolean;
}

/** Give each roll a new `key`: a die moves when it first appears. */
export function Die({ face, seed, airborne = false }: DieProps) {
  const [wasThrown] = useState(airborne);
  if (seed === undefined) {
    return (
      <span class="die">
        <Face face={face} />
      </span>
    );
  }
  const scatter = 2 * noise(seed, 7) - 1;
  const style = { "--tilt": `${Math.round(scatter * 24)}deg`, "--spin": scatter < 0 ? -1 : 1 };
  return (
    <span class={`die ${wasThrown ? "thrown" : "dropped"} ${airborne ? "airborne" : ""}`} style={style}>
      <span class="cube">
        <Face face={face} />
        {airborne && hiddenFaces(face || 1).map((other) => <Face key={other} face={other} />)}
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
