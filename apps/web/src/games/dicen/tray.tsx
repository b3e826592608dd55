import { isOver, itemAt, type Seat } from "@dice-night/engine";
import { playsAtOnce, sideOf } from "@dice-night/engine/dicen";
import { eventOf, latestRoll } from "../../show/scene.ts";
import { text } from "../../text/index.ts";
import { Die, UNROLLED } from "../../ui/dice.tsx";
import { Caption } from "../../ui/play-area.tsx";
import type { Flip } from "./picking.ts";
import { partnersBoardNote, promptFor } from "./prompt.ts";
import { narrate } from "./story.ts";
import type { DicenTableProps } from "./types.ts";

/** The latest roll and what came of it; where all play at once, the player's own. */
export function Tray({
  flips,
  chooser,
  ...props
}: DicenTableProps & { flips: readonly Flip[]; chooser: Seat | undefined }) {
  const { scene, controls, players } = props;
  const names = players.map(({ name }) => name);
  const ownSide = controls && sideOf(scene.position, controls.seat);
  const isOfInterest = (seat: Seat) => !ownSide || !playsAtOnce(scene.position.rules) || ownSide.seats.includes(seat);
  // A new round begins with an empty tray.
  const past = scene.lingering || isOver(scene.position) ? scene.steps.slice(0, -1) : scene.steps;
  const roundBegan = past.findLastIndex((each) => eventOf(each, "roundOver")) + 1;
  const latest = latestRoll(scene, isOfInterest);
  const roll = latest && latest.index >= roundBegan ? latest : null;
  const step = scene.steps.slice(roundBegan).findLast(({ move }) => isOfInterest(move.seat));
  // The round's scores have a banner and the score sheet.
  const told = step ? narrate({ ...step, events: step.events.filter(({ type }) => type !== "roundOver") }, names) : [];
  const note = partnersBoardNote(scene.position, flips, names);
  return (
    <>
      <div class={controls?.sent?.type === "roll" ? "roll shaking" : "roll"}>
        {(roll?.dice ?? [UNROLLED, UNROLLED]).map((face, index) => {
          const seed = 2 * (roll?.index ?? -1) + index;
          return <Die key={seed} face={face} seed={seed} airborne={roll?.airborne} />;
        })}
      </div>
      {roll?.airborne ? (
        <Caption lines={[text.common.rolling(itemAt(names, roll.seat))]} />
      ) : (
        <Caption lines={note ? [...told, note] : told} prompt={promptFor(props, chooser, names)} />
      )}
    </>
  );
}
