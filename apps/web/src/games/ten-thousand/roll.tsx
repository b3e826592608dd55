import { handSize, keeps } from "@dice-night/engine/ten-thousand";
import { eventOf, latestRoll } from "../../show/scene.ts";
import { text } from "../../text/index.ts";
import { Die, UNROLLED } from "../../ui/dice.tsx";
import type { Picked } from "../use-pick.ts";
import type { TenThousandTableProps } from "./types.ts";

interface RollProps extends TenThousandTableProps {
  pick: Picked;
  onTap(place: number): void;
}

/** The latest roll, with the dice that score marked and, for a player, there to pick. */
export function Roll({ scene, controls, pick, onTap }: RollProps) {
  const { stage, rules } = scene.position;
  const roll = latestRoll(scene) ?? { dice: [UNROLLED], index: -1, airborne: false };
  const isJudged = !roll.airborne && stage.kind !== "rollOff" && !eventOf(scene.steps.at(-1), "rolledOff");
  const scoring = new Set(keeps(rules, roll.dice).flatMap(({ faces }) => faces));
  const mayPick = controls?.legal.some(({ type }) => type === "keep") && !controls.sent;
  return (
    <div
      class={controls?.sent && controls.sent.type !== "stay" ? "rolled-dice shaking" : "rolled-dice"}
      style={{ "--hand": handSize(rules) }}
    >
      {roll.dice.map((face, place) => {
        const seed = handSize(rules) * roll.index + place;
        const isPicked = isJudged && stage.kind === "rolled" && pick.includes(place);
        const look = isPicked ? "picked" : isJudged ? (scoring.has(face) ? "scores" : "idle") : "";
        const die = <Die key={seed} face={face} seed={seed} airborne={roll.airborne} />;
        const label = text.tenThousand.die(roll.airborne ? UNROLLED : face, place + 1);
        return controls ? (
          <button
            key={place}
            type="button"
            class={look}
            aria-label={label}
            aria-pressed={isPicked}
            aria-disabled={!mayPick || look === "idle"}
            aria-keyshortcuts={String(place + 1)}
            onClick={() => mayPick && look !== "idle" && onTap(place)}
          >
            {die}
          </button>
        ) : (
          <span key={place} class={look} role="img" aria-label={label}>
            {die}
          </span>
        );
      })}
    </div>
  );
}
