import { type Dice, itemAt } from "@dice-night/engine";
import { combinationsKept, DICE_IN_HAND, handSize, pointsKept, scoringDice } from "@dice-night/engine/ten-thousand";
import { eventOf } from "../../show/scene.ts";
import { text } from "../../text/index.ts";
import { DiceRow } from "../../ui/dice.tsx";
import { Caption, PlayArea } from "../../ui/play-area.tsx";
import { usePick } from "../use-pick.ts";
import { Actions } from "./actions.tsx";
import { OfferCard } from "./offer.tsx";
import { facesAt, toggleDie } from "./picking.ts";
import { Roll } from "./roll.tsx";
import { Standings } from "./standings.tsx";
import { narrate } from "./story.ts";
import type { TenThousandScene, TenThousandTableProps } from "./types.ts";
import "./table.css";

/** The dice of this turn that lie beside the roll, since all of them were last in hand. */
function setAside({ steps, airborne, position }: TenThousandScene): Dice {
  const faces: number[] = [];
  if (position.stage.kind !== "rolled") return faces;
  for (const { move } of [...steps, ...(airborne ? [airborne] : [])].reverse()) {
    if (move.type !== "keep" || move.dice?.length === handSize(position.rules)) break;
    faces.unshift(...move.faces);
  }
  return faces;
}

/** What the turn is worth if `kept` is kept; while dice fly, what is at stake. */
function turnPoints({ position: { stage, rules }, airborne, steps }: TenThousandScene, kept: Dice): number {
  const before = stage.kind === "rolled" ? stage.points : 0;
  if (airborne)
    return before + (eventOf(airborne, "kept") ?? eventOf(airborne, "inherited")?.offer ?? { points: 0 }).points;
  if (stage.kind === "rolled") return before + pointsKept(rules, kept);
  const last = steps.at(-1);
  return eventOf(last, "bust")?.lost ?? (eventOf(last, "stayed") ?? eventOf(last, "fiveOnes"))?.points ?? 0;
}

function promptOf({ scene: { position }, controls }: TenThousandTableProps): string | undefined {
  const { stage, closer, scores, seat, rules } = position;
  if (closer !== null && stage.kind !== "over")
    return text.tenThousand.toBeat(Math.max(...scores) - itemAt(scores, seat));
  if (!controls?.isLearning || controls.legal.length === 0) return undefined;
  const { prompts } = text.tenThousand;
  if (stage.kind === "rolled") return prompts.pick;
  return stage.kind === "rollOff"
    ? prompts.rollOff
    : prompts.roll(handSize(rules) > DICE_IN_HAND && Boolean(rules.threePairs));
}

function captionOf({ scene, players }: TenThousandTableProps, kept: Dice, arePicked: boolean): string[] {
  const { position, airborne, steps } = scene;
  const names = players.map(({ name }) => name);
  const last = steps.at(-1);
  if (airborne) return [text.common.rolling(itemAt(names, airborne.move.seat))];
  if (position.stage.kind === "rolled")
    return ["", text.tenThousand.rollWorth(position.stage.points, combinationsKept(position.rules, kept), arePicked)];
  if (!last) return [];
  // The dice speak for themselves.
  const events = last.events.filter(({ type }) => !["kept", "inherited", "rolled"].includes(type));
  return narrate({ ...last, events }, names);
}

export function TenThousandTable(props: TenThousandTableProps) {
  const { scene, players, picks, controls } = props;
  const { position } = scene;
  const { stage, rules, seat } = position;
  const [ownPick, setPick] = usePick(String(scene.steps.length), (marks) => controls?.pick(marks));
  const pick = controls?.seat === seat ? ownPick : (picks.get(seat) ?? []);
  const dice = stage.kind === "rolled" ? stage.dice : [];
  const kept = pick.length > 0 ? facesAt(dice, pick) : scoringDice(rules, dice).faces;
  const offer = stage.kind === "turnStart" && !scene.airborne && stage.offer;
  const points = turnPoints(scene, kept);
  const isLost = !scene.airborne && eventOf(scene.steps.at(-1), "bust");
  const aside = setAside(scene);
  const names = players.map(({ name }) => name);
  const roller = (scene.airborne ?? scene.steps.at(-1))?.move.seat ?? seat;

  const turn = (
    <>
      <div class="turn-total">
        {points > 0 && (
          <p class={isLost ? "turn-points lost" : "turn-points"}>
            <small>{text.tenThousand.turnOf(itemAt(names, roller))}</small> <span>{text.format.number(points)}</span>
          </p>
        )}
        {aside.length > 0 && <DiceRow dice={aside} />}
      </div>
      <Roll {...props} pick={pick} onTap={(place) => setPick(toggleDie(rules, dice, pick, place))} />
      <Caption lines={captionOf(props, kept, pick.length > 0)} prompt={!scene.airborne && promptOf(props)} />
    </>
  );

  return (
    <PlayArea
      class={`ten-thousand ${players.length > 4 ? "crowded" : ""}`}
      overview={<Standings {...props} />}
      tray={offer ? <OfferCard {...props} offer={offer} /> : turn}
      coach={props.coach}
      actions={
        props.footer ?? (controls && <Actions position={position} controls={controls} names={names} kept={kept} />)
      }
    />
  );
}
