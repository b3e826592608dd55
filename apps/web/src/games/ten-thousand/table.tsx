import { itemAt } from "@dice-night/engine";
import { handSize, scoringDice } from "@dice-night/engine/ten-thousand";
import { isSettled } from "../../show/scene.ts";
import { Box, Caption } from "../../ui/dice/box.tsx";
import { PlayArea } from "../../ui/layout/play-area.tsx";
import { briefly } from "../kit/sides.ts";
import { Spotlight, seatInLight } from "../kit/spotlight.tsx";
import { usePick } from "../kit/use-pick.ts";
import { WaitingDice } from "../kit/waiting-dice.tsx";
import { Actions } from "./actions.tsx";
import { captionOf } from "./caption.ts";
import { OfferedDice } from "./offer.tsx";
import { facesAt, toggleDie } from "./picking.ts";
import { Race } from "./race.tsx";
import { Roll } from "./roll.tsx";
import { Shelf } from "./shelf.tsx";
import { stakesOf } from "./story.ts";
import { NO_TURN, shownTurn } from "./turn.ts";
import type { TenThousandTableProps } from "./types.ts";
import "./table.css";

export function TenThousandTable(whole: TenThousandTableProps) {
  const props = { ...whole, players: whole.players.map(briefly) };
  const { scene, players, picks, controls, advised } = props;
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
  const isBetweenTurns = isSettled(scene) && (stage.kind === "turnStart" || stage.kind === "rollOff");
  // A player could take the last turn's dice for those of whoever is next.
  const isCleared = controls && isBetweenTurns && !offer;
  const finisher =
    isBetweenTurns && stage.kind === "turnStart" && !isCleared && roller?.seat !== seat ? roller : undefined;

  return (
    <PlayArea
      looks={["ten-thousand", controls ? "seated" : "gallery", players.length > 4 && "crowded"]}
      overview={<Race {...whole} lit={lit} />}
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
        rim={<Shelf turn={isCleared ? NO_TURN : shownTurn(scene, kept, Boolean(offer))} who={finisher} />}
        isLit={controls?.seat === lit && stage.kind !== "over"}
      >
        {offer ? (
          <OfferedDice {...props} offer={offer} />
        ) : (
          <>
            {isCleared ? (
              <WaitingDice count={stage.kind === "rollOff" ? 1 : handSize(rules)} hand={handSize(rules)} />
            ) : (
              <Roll {...props} pick={pick} onTap={(place) => setPick(toggleDie(rules, dice, pick, place))} />
            )}
            <Caption {...captionOf(props, kept)} />
          </>
        )}
      </Box>
    </PlayArea>
  );
}
