import { type Dice, itemAt, type Seat, sum } from "@dice-night/engine";
import { type DicenPosition, isRace, partnerOf, playsAtOnce, sideOf } from "@dice-night/engine/dicen";
import { latestRoll } from "../../show/scene.ts";
import { text } from "../../text/index.ts";
import { Caption } from "../../ui/dice/box.tsx";
import { Die, UNROLLED } from "../../ui/dice/dice.tsx";
import { Scatter } from "../../ui/dice/scatter.tsx";
import { memo } from "../../ui/memo.tsx";
import type { Players } from "../kit/game-ui.ts";
import { briefly } from "../kit/sides.ts";
import type { Flip } from "./picking.ts";
import { numberOfMark } from "./picking.ts";
import { roundBeganAt } from "./shown.ts";
import { isOnPartnersBoard, narrate } from "./story.ts";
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

/** Why a roll has left the roller's own board. */
function partnersBoardNote(position: DicenPosition, flips: readonly Flip[], players: Players): string | undefined {
  const [first] = flips;
  if (first?.type !== "close" || !flips.every(({ seat, tiles }) => isOnPartnersBoard(position, seat, tiles))) return;
  const rolled = sum(sideOf(position, first.seat).pending?.dice ?? []);
  return text.dicen.prompts.partnersBoard(rolled, itemAt(players, partnerOf(first.seat)));
}

/** One line for the player at this device. `chooser` is whoever of their side has tiles to choose. */
function promptFor({ scene, players, controls, hints }: DicenTableProps, chooser: Seat | undefined) {
  if (!controls) return undefined;
  const { prompts } = text.dicen;
  const { position } = scene;
  const { seat, legal } = controls;
  const { pending, started } = sideOf(position, seat);
  const suggestion = hints?.get(partnerOf(seat)) ?? [];
  if (chooser !== undefined && chooser !== seat) return prompts.suggest(itemAt(players, chooser));
  if (legal.length === 0) return undefined;
  if (players[seat]?.deadline?.isCountdown) return prompts.countdown;
  if (suggestion.length > 0) return prompts.suggested(itemAt(players, partnerOf(seat)), suggestion.map(numberOfMark));
  if (pending?.kind === "rescue") return prompts.rescue;
  if (!started) return prompts.rollSeven;
  if (!pending && legal.length > 1 && controls.prompts !== "none") return prompts.oneDie;
  if (controls.prompts !== "all") return undefined;
  if (pending) return position.rules.lucky ? prompts.closeLucky : prompts.close(sum(pending.dice));
  return isRace(position.rules) ? prompts.rollInRace : prompts.roll;
}

interface TrayProps extends DicenTableProps {
  flips: readonly Flip[];
  chooser: Seat | undefined;
}

/** The latest roll and what came of it; where all play at once, the player's own. */
export function Tray({ flips, chooser, ...props }: TrayProps) {
  const { scene, controls, moment } = props;
  const players = props.players.map(briefly);
  const ownSide = controls && sideOf(scene.position, controls.seat);
  const isOfInterest = (seat: Seat) => !ownSide || !playsAtOnce(scene.position.rules) || ownSide.seats.includes(seat);
  // A new round begins with an empty tray.
  const roundBegan = roundBeganAt(scene);
  const latest = latestRoll(scene, isOfInterest);
  const roll = latest && latest.index >= roundBegan ? latest : null;
  const step = scene.steps.slice(roundBegan).findLast(({ move }) => isOfInterest(move.seat));
  // The round's scores are on the players' cards.
  const events = step?.events.filter(({ type }) => type !== "roundOver") ?? [];
  const told = step ? narrate({ ...step, events }, players) : [];
  const note = partnersBoardNote(scene.position, flips, players);
  return (
    <>
      <Roll
        dice={roll?.dice ?? [UNROLLED, UNROLLED]}
        seed={roll?.seed ?? -1}
        airborne={roll?.airborne}
        flightMs={scene.flightMs}
        isShaking={roll?.isUnknown ?? false}
      />
      {roll?.airborne ? (
        <Caption lines={[text.common.rolling(itemAt(players, roll.seat))]} />
      ) : (
        <Caption
          lines={note ? [...told, note] : told}
          moment={moment}
          prompt={promptFor({ ...props, players }, chooser)}
        />
      )}
    </>
  );
}
