import { type Dice, itemAt } from "@dice-night/engine";
import { combinations, DICE_IN_HAND, scoringDice } from "@dice-night/engine/ten-thousand";
import { eventOf, latestRoll } from "../../show/scene.ts";
import { common } from "../../text/common.ts";
import { number } from "../../text/format.ts";
import { tenThousandText as text } from "../../text/games/ten-thousand.ts";
import { DiceRow, Die, UNROLLED } from "../../ui/dice.tsx";
import { Caption, PlayArea } from "../../ui/play-area.tsx";
import { type Marks, usePick } from "../use-pick.ts";
import { Actions } from "./actions.tsx";
import { OfferCard } from "./offer.tsx";
import { facesAt, placesOf, toggleDie } from "./picking.ts";
import { Standings } from "./standings.tsx";
import { narrate } from "./story.ts";
import type { TenThousandScene, TenThousandTableProps } from "./types.ts";
import "./table.css";

/** The dice of this turn that lie beside the roll, since all five were last in hand. */
function setAside({ steps, airborne, position }: TenThousandScene): Dice {
  const faces: number[] = [];
  if (position.stage.kind !== "rolled") return faces;
  for (const { move } of [...steps, ...(airborne ? [airborne] : [])].reverse()) {
    if (move.type !== "keep" || move.dice?.length === DICE_IN_HAND) break;
    faces.unshift(...move.faces);
  }
  return faces;
}

/** What the turn is worth if `kept` is kept; while dice fly, what is at stake. */
function turnPoints({ position: { stage, rules }, airborne, steps }: TenThousandScene, kept: Dice): number {
  const before = stage.kind === "rolled" ? stage.points : 0;
  if (airborne)
    return before + (eventOf(airborne, "kept") ?? eventOf(airborne, "inherited")?.offer ?? { points: 0 }).points;
  if (stage.kind === "rolled") return before + scoringDice(rules, kept).points;
  const last = steps.at(-1);
  return eventOf(last, "bust")?.lost ?? (eventOf(last, "stayed") ?? eventOf(last, "fiveOnes"))?.points ?? 0;
}

function promptOf({ scene: { position }, controls }: TenThousandTableProps): string | undefined {
  const { stage, closer, scores, seat } = position;
  if (closer !== null && stage.kind !== "over") return text.toBeat(Math.max(...scores) - itemAt(scores, seat));
  if (!controls?.isLearning || controls.legal.length === 0) return undefined;
  return text.prompts[stage.kind === "rolled" ? "pick" : stage.kind === "rollOff" ? "rollOff" : "roll"];
}

function captionOf({ scene, players }: TenThousandTableProps, kept: Dice): string[] {
  const { position, airborne, steps } = scene;
  const names = players.map(({ name }) => name);
  const last = steps.at(-1);
  if (airborne) return [common.rolling(itemAt(names, airborne.move.seat))];
  if (position.stage.kind === "rolled")
    return ["", text.breakdown(position.stage.points, combinations(position.rules, kept))];
  if (!last) return [];
  // The dice speak for themselves.
  const events = last.events.filter(({ type }) => !["kept", "inherited", "rolled"].includes(type));
  return narrate({ ...last, events }, names);
}

interface RollProps extends TenThousandTableProps {
  pick: Marks;
  onTap(place: number): void;
}

function Roll({ scene, controls, pick, onTap }: RollProps) {
  const { stage, rules } = scene.position;
  const roll = latestRoll(scene) ?? { dice: [UNROLLED], index: -1, airborne: false };
  const isJudged = !roll.airborne && stage.kind !== "rollOff" && !eventOf(scene.steps.at(-1), "rolledOff");
  const scoring = placesOf(roll.dice, scoringDice(rules, roll.dice).faces);
  const mayPick = controls?.legal.some(({ type }) => type === "keep") && !controls.sent;
  return (
    <div class={controls?.sent && controls.sent.type !== "stay" ? "five-dice shaking" : "five-dice"}>
      {roll.dice.map((face, place) => {
        const seed = DICE_IN_HAND * roll.index + place;
        const isPicked = isJudged && stage.kind === "rolled" && pick.includes(place);
        const look = isPicked ? "picked" : isJudged ? (scoring.includes(place) ? "scores" : "idle") : "";
        const die = <Die key={seed} face={face} seed={seed} airborne={roll.airborne} />;
        const label = text.die(roll.airborne ? UNROLLED : face, place + 1);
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

  const turn = (
    <>
      <div class="turn-total">
        {points > 0 && (
          <p class={isLost ? "turn-points lost" : "turn-points"}>
            <span class="unseen">{text.thisTurn}</span> {number(points)}
          </p>
        )}
        {aside.length > 0 && <DiceRow dice={aside} />}
      </div>
      <Roll {...props} pick={pick} onTap={(place) => setPick(toggleDie(rules, dice, pick, place))} />
      <Caption lines={captionOf(props, kept)} prompt={!scene.airborne && promptOf(props)} />
    </>
  );
  const names = players.map(({ name }) => name);

  return (
    <PlayArea
      class={`ten-thousand ${players.length > 4 ? "crowded" : ""}`}
      overview={<Standings {...props} />}
      stage={offer ? <OfferCard {...props} offer={offer} /> : turn}
      coach={props.coach}
      actions={
        props.footer ?? (controls && <Actions position={position} controls={controls} names={names} kept={kept} />)
      }
    />
  );
}
