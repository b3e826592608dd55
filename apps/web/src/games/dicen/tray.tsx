import type { Dice } from "@dice-night/engine";
import { latestRoll } from "../../show/scene.ts";
import { Caption } from "../../ui/dice/box.tsx";
import { Die } from "../../ui/dice/dice.tsx";
import { Scatter } from "../../ui/dice/scatter.tsx";
import { memo } from "../../ui/memo.tsx";
import { briefly } from "../kit/sides.ts";
import { WaitingDice } from "../kit/waiting-dice.tsx";
import { captionOf, isInTray, moverInTray } from "./caption.ts";
import { roundBeganAt } from "./shown.ts";
import type { DicenTableProps } from "./types.ts";

interface RollProps {
  dice: Dice;
  seed: number;
  airborne: boolean | undefined;
  flightMs: number | undefined;
  isShaking: boolean;
}

const Roll = memo(function Roll({ dice, seed, airborne, flightMs, isShaking }: RollProps) {
  return (
    <Scatter hand={2} seed={seed} flightMs={flightMs} isShaking={isShaking}>
      {dice.map((face, place) => (
        <Die key={seed} face={face} seed={2 * seed + place} airborne={airborne} />
      ))}
    </Scatter>
  );
});

/** The latest roll, unless it is of another round, or a player could take it for that of whoever is next. */
function rollInTray(props: DicenTableProps) {
  const { scene, controls } = props;
  const roll = latestRoll(scene, (seat) => isInTray(props, seat));
  if (!roll || roll.index < roundBeganAt(scene)) return undefined;
  return controls && !scene.lingering && (moverInTray(props) ?? roll.seat) !== roll.seat ? undefined : roll;
}

/** The dice, and what they mean. */
export function Tray(props: DicenTableProps) {
  const roll = rollInTray(props);
  return (
    <>
      {roll ? (
        <Roll
          dice={roll.dice}
          seed={roll.seed}
          airborne={roll.airborne}
          flightMs={props.scene.flightMs}
          isShaking={roll.isUnknown}
        />
      ) : (
        <WaitingDice count={2} hand={2} />
      )}
      <Caption {...captionOf({ ...props, players: props.players.map(briefly) })} />
    </>
  );
}
