import { type Dice, itemAt } from "@dice-night/engine";
import { combinationsKept, DICE_IN_HAND, handSize } from "@dice-night/engine/ten-thousand";
import { text } from "../../text/index.ts";
import type { CaptionProps } from "../../ui/dice/box.tsx";
import { narrate, stakesOf } from "./story.ts";
import type { TenThousandTableProps } from "./types.ts";

function taskOf({ scene: { position }, controls }: TenThousandTableProps): string | undefined {
  const { tasks } = text.tenThousand;
  const types = new Set(controls?.legal.map(({ type }) => type));
  if (types.size === 0) return undefined;
  if (position.stage.kind !== "rolled") return text.play.roll;
  return types.has("stay") ? tasks.stayOrRoll : tasks.rollOn;
}

function lessonOf({ scene: { position }, controls }: TenThousandTableProps): string[] {
  const { stage, rules, closer } = position;
  const { prompts } = text.tenThousand;
  // In the last turns, the stakes need the room.
  if (!controls?.isLearning || controls.legal.length === 0 || closer !== null) return [];
  if (stage.kind === "rolled") return [prompts.pick];
  if (stage.kind === "rollOff") return [prompts.rollOff];
  return [prompts.roll(handSize(rules) > DICE_IN_HAND && Boolean(rules.threePairs))];
}

function toldOf({ scene: { position, steps }, players }: TenThousandTableProps, kept: Dice): string[] {
  const last = steps.at(-1);
  if (position.stage.kind === "rolled") return [text.tenThousand.worth(combinationsKept(position.rules, kept))];
  if (!last) return [];
  // The dice speak for themselves.
  const events = last.events.filter(({ type }) => !["kept", "inherited", "rolled", "offered"].includes(type));
  return narrate({ ...last, events }, players, true);
}

/** The words in the tray. To a player, whose turn it is comes first, except while the end of one sinks in. */
export function captionOf(props: TenThousandTableProps, kept: Dice): CaptionProps {
  const { scene, players, controls, moment } = props;
  const { position, airborne, lingering } = scene;
  const mover = itemAt(players, airborne?.move.seat ?? position.seat);
  const turn = controls && !lingering && position.toMove !== 0 ? text.play.whoseTurn(mover) : undefined;
  if (airborne) return { turn, lines: [text.common.rolling(mover)] };
  const lesson = lessonOf(props);
  const isRolled = position.stage.kind === "rolled";
  const told = isRolled || lesson.length === 0 ? toldOf(props, kept) : [];
  const hasStakes = turn && !controls?.isPuzzle && lesson.length === 0 && (isRolled || controls?.seat === mover.seat);
  return {
    turn,
    task: taskOf(props),
    lines: lesson.length > 0 ? [...told.map((worth) => `${worth}.`), ...lesson] : told,
    stakes: Boolean(hasStakes) && stakesOf(position, players),
    moment,
  };
}
