import { handSize, keeps, scoringDice } from "@dice-night/engine/ten-thousand";
import { eventOf, latestRoll } from "../../show/scene.ts";
import { text } from "../../text/index.ts";
import { Die } from "../../ui/dice/dice.tsx";
import { Scatter } from "../../ui/dice/scatter.tsx";
import { UNROLLED } from "../../ui/dice/unrolled.ts";
import type { Picked } from "../kit/use-pick.ts";
import { marksOf, placesInRoll } from "./picking.ts";
import type { TenThousandTableProps } from "./types.ts";

interface RollProps extends TenThousandTableProps {
  pick: Picked;
  onTap(place: number): void;
}

/** The latest roll. The dice that would be kept glow, and a player can pick others. */
export function Roll({ scene, controls, advised, pick, onTap }: RollProps) {
  const { stage, rules } = scene.position;
  const roll = latestRoll(scene) ?? { dice: [UNROLLED], index: -1, airborne: false, isUnknown: false };
  const isJudged = !roll.airborne && stage.kind !== "rollOff" && !eventOf(scene.steps.at(-1), "rolledOff");
  const scoring = new Set(keeps(rules, roll.dice).flatMap(({ faces }) => faces));
  const picked = isJudged && stage.kind === "rolled" ? pick : [];
  const counted = picked.length > 0 ? [] : placesInRoll(roll.dice, scoringDice(rules, roll.dice).faces);
  const starred = advised ? marksOf(advised, scene.position) : [];
  const mayPick = controls?.legal.some(({ type }) => type === "keep");

  function lookOf(face: number, place: number): string {
    if (!isJudged) return "";
    if (picked.includes(place)) return "picked";
    if (!scoring.has(face)) return "idle";
    return counted.includes(place) ? "scores counted" : "scores";
  }

  return (
    <Scatter flightMs={scene.flightMs} hand={handSize(rules)} seed={roll.index} isShaking={roll.isUnknown}>
      {roll.dice.map((face, place) => {
        const look = lookOf(face, place);
        const classes = starred.includes(place) ? `${look} advised` : look;
        const die = <Die key={roll.index} face={face} seed={6 * roll.index + place} airborne={roll.airborne} />;
        const label = text.tenThousand.die(roll.airborne ? UNROLLED : face, place + 1);
        return controls ? (
          <button
            key={place}
            type="button"
            class={classes}
            aria-label={label}
            aria-pressed={look === "picked"}
            aria-disabled={!mayPick || look === "idle"}
            aria-keyshortcuts={String(place + 1)}
            onClick={() => mayPick && look !== "idle" && onTap(place)}
          >
            {die}
          </button>
        ) : (
          <span key={place} class={classes} role="img" aria-label={label}>
            {die}
          </span>
        );
      })}
    </Scatter>
  );
}
