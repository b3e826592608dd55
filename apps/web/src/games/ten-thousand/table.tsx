import { type Dice, hasSeat, itemAt } from "@dice-night/engine";
import { combinationsKept, DICE_IN_HAND, handSize, scoringDice } from "@dice-night/engine/ten-thousand";
import { isSettled } from "../../show/scene.ts";
import { text } from "../../text/index.ts";
import { Box, Caption } from "../../ui/dice/box.tsx";
import { PlayArea } from "../../ui/layout/play-area.tsx";
import { briefly } from "../kit/sides.ts";
import { Spotlight, seatInLight } from "../kit/spotlight.tsx";
import { usePick } from "../kit/use-pick.ts";
import { Actions } from "./actions.tsx";
import { OfferedDice } from "./offer.tsx";
import { facesAt, toggleDie } from "./picking.ts";
import { Race } from "./race.tsx";
import { Roll } from "./roll.tsx";
import { Shelf } from "./shelf.tsx";
import { narrate, stakesOf } from "./story.ts";
import { shownTurn } from "./turn.ts";
import type { TenThousandTableProps } from "./types.ts";
import "./table.css";

function promptOf({ scene: { position }, controls }: TenThousandTableProps): string | undefined {
  const { stage, rules } = position;
  if (controls?.prompts !== "all" || controls.legal.length === 0) return undefined;
  const { prompts } = text.tenThousand;
  if (stage.kind === "rolled") return prompts.pick;
  if (stage.kind === "rollOff") return prompts.rollOff;
  return prompts.roll(handSize(rules) > DICE_IN_HAND && Boolean(rules.threePairs));
}

function captionOf({ scene: { position, airborne, steps }, players }: TenThousandTableProps, kept: Dice): string[] {
  const last = steps.at(-1);
  if (airborne) return [text.common.rolling(itemAt(players, airborne.move.seat))];
  if (position.stage.kind === "rolled") return [text.tenThousand.worth(combinationsKept(position.rules, kept))];
  if (!last) return [];
  // The dice speak for themselves.
  const events = last.events.filter(({ type }) => !["kept", "inherited", "rolled", "offered"].includes(type));
  return narrate({ ...last, events }, players, true);
}

export function TenThousandTable(whole: TenThousandTableProps) {
  const props = { ...whole, players: whole.players.map(briefly) };
  const { scene, players, picks, controls, moment, advised } = props;
  const { position } = scene;
  const { stage, rules, seat } = position;
  const [ownPick, setPick] = usePick(String(scene.steps.length), (marks) => controls?.pick(marks));
  const pick = controls?.seat === seat ? ownPick : (picks.get(seat) ?? []);
  const dice = stage.kind === "rolled" ? stage.dice : [];
  const kept = pick.length > 0 ? facesAt(dice, pick) : scoringDice(rules, dice).faces;
  const offer = stage.kind === "turnStart" && isSettled(scene) && stage.offer;
  const roller = players[(scene.airborne ?? scene.steps.at(-1))?.move.seat ?? seat];
  const lit = seatInLight(scene, seat) ?? seat;
  const stakes = lit === seat && !scene.airborne ? stakesOf(position, players) : undefined;
  // Beside the last player's dice, a player is told only their own stakes.
  const isTold = controls && !controls.isPuzzle && (stage.kind === "rolled" || controls.seat === seat);
  const isNamed = stage.kind !== "rollOff" && (controls || lit !== roller?.seat);

  return (
    <PlayArea
      looks={["ten-thousand", controls ? "seated" : "gallery", players.length > 4 && "crowded"]}
      overview={<Race {...whole} />}
      spotlight={
        !controls &&
        stage.kind !== "over" && (
          <Spotlight player={itemAt(players, lit)} stakes={stakes}>
            {props.tally}
          </Spotlight>
        )
      }
      remarks={props.remarks}
      actions={
        props.footer ??
        (controls && (
          <Actions position={position} controls={controls} players={players} kept={kept} advised={advised} />
        ))
      }
    >
      <Box
        rim={<Shelf turn={shownTurn(scene, kept, Boolean(offer))} who={isNamed ? roller : undefined} />}
        isLit={controls && hasSeat(position.toMove, controls.seat)}
      >
        {offer ? (
          <OfferedDice {...props} offer={offer} />
        ) : (
          <>
            <Roll {...props} pick={pick} onTap={(place) => setPick(toggleDie(rules, dice, pick, place))} />
            <Caption
              lines={captionOf(props, kept)}
              moment={moment}
              stakes={isTold && stakes}
              prompt={!scene.airborne && promptOf(props)}
            />
          </>
        )}
      </Box>
    </PlayArea>
  );
}
