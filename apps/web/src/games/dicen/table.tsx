import { hasSeat, itemAt, legalIntents, type Seat, seatsIn } from "@dice-night/engine";
import { type DicenPosition, dicen, flipTiles, ownBoards, playsAtOnce, sideOf } from "@dice-night/engine/dicen";
import { eventOf } from "../../show/scene.ts";
import { useMedia } from "../../ui/hooks.ts";
import { PlayArea } from "../../ui/play-area.tsx";
import { Avatar } from "../../ui/player-tag.tsx";
import { type Contestant, isPlayedByBot } from "../game-ui.ts";
import { type Picked, usePick } from "../use-pick.ts";
import { Actions } from "./actions.tsx";
import { Headline, PlaceLine, Ranking, Wall } from "./party.tsx";
import { completedBy, type Flip, isFlip, markOf, toggleTile } from "./picking.ts";
import { isParty, rivalsOf } from "./ranking.ts";
import { SeatPanel, TeamScores } from "./seat-panel.tsx";
import { Tray } from "./tray.tsx";
import type { DicenScene, DicenTableProps } from "./types.ts";
import "./table.css";

/** The top row of a keyboard. */
const TILE_KEYS = "1234567890-=";

const NO_PICK: Picked = [];

/** Of those still in, a player who is out sees this many. */
const WATCHED_WHEN_OUT = 12;

/** The move that ends a round also deals the next, but the finished boards stay up while it sinks in. */
export function shownPosition({ position, steps, lingering }: DicenScene): DicenPosition {
  const ended = lingering && eventOf(steps.at(-1), "roundOver");
  if (!ended) return position;
  return {
    ...position,
    toMove: 0,
    round: ended.round,
    boards: ended.boards,
    sides: itemAt(position.sheet, ended.round - 1),
  };
}

const flipsOf = (position: DicenPosition, seat: Seat): Flip[] => legalIntents(dicen, position, seat).filter(isFlip);

/** The seat of a side that has tiles to choose. */
function chooserOf(position: DicenPosition, seat: Seat): Seat | undefined {
  const { pending, seats } = sideOf(position, seat);
  return pending ? seats.find((mate) => hasSeat(position.toMove, mate)) : undefined;
}

/** The table of someone who plays at it. */
function SeatedTable(props: DicenTableProps & Required<Pick<DicenTableProps, "controls">>) {
  const { scene, players, picks, hints, controls, playMs } = props;
  const position = shownPosition(scene);
  const { rules } = position;
  const ownSide = sideOf(position, controls.seat);
  const choosing = chooserOf(position, controls.seat);
  const chooser = choosing === undefined || isPlayedByBot(players[choosing]) ? undefined : choosing;
  const ownFlips = chooser === undefined ? [] : flipsOf(position, chooser);
  const isOwnChoice = chooser === controls.seat;

  const occasion = `${position.round} ${controls.seat} ${ownSide.throws}`;
  const [pick, setPick] = usePick(occasion, isOwnChoice ? controls.pick : controls.hint);
  const pointed = new Map(hints);
  if (chooser !== undefined && !isOwnChoice) pointed.set(controls.seat, pick);

  const { sent } = controls;
  const boards = sent && isFlip(sent) ? flipTiles(position.boards, sent.tiles) : position.boards;
  const isTouched = (board: number) => ownFlips.some(({ tiles }) => tiles.some(([on]) => on === board));
  const hand = players.filter(({ seat }) =>
    ownFlips.length > 0 ? ownBoards(rules, seat).some(isTouched) : seat === controls.seat,
  );
  const handBoards = hand.flatMap(({ seat }) => ownBoards(rules, seat));

  function inputOf(board: number) {
    const pointerAt = (tile: number) => players.find(({ seat }) => pointed.get(seat)?.includes(markOf([board, tile])));
    return {
      isOn: chooser !== undefined,
      keyOf: (tile: number) => `${handBoards.indexOf(board) > 0 ? "Shift+" : ""}${TILE_KEYS[tile - 1]}`,
      badgeOf(tile: number) {
        const pointer = pointerAt(tile);
        return pointer && <Avatar {...pointer} />;
      },
      onTap(tile: number) {
        const next = toggleTile(ownFlips, pick, markOf([board, tile]));
        if (next === pick || sent) return;
        const completed = controls.closesAtOnce && controls.legal.length > 0 && completedBy(ownFlips, next);
        if (completed) controls.play(completed);
        else setPick(next);
      },
    };
  }

  function panel(player: Contestant, isOnWall = false) {
    const mover = chooserOf(position, player.seat);
    return (
      <SeatPanel
        key={player.seat}
        position={position}
        boards={boards}
        player={player}
        chooser={mover === sent?.seat ? undefined : mover}
        pick={mover === controls.seat ? pick : (picks.get(mover ?? -1) ?? NO_PICK)}
        isPartner={player.seat !== controls.seat && ownSide.seats.includes(player.seat)}
        isBrief={isOnWall}
        inputOf={hand.includes(player) ? inputOf : undefined}
        playMs={playMs}
      />
    );
  }

  const party = isParty(position);
  const isLookingOn = party && playsAtOnce(rules) && ownSide.status !== "in";
  const isBetweenRounds = party && position.toMove === 0;
  // Rivals come first, so that a team's boards lie together.
  const isAlly = ({ seat }: Contestant) => Number(ownSide.seats.includes(seat));
  const others = players.filter((player) => !hand.includes(player)).sort((a, b) => isAlly(a) - isAlly(b));
  const roller = playsAtOnce(rules)
    ? undefined
    : scene.lingering
      ? scene.steps.at(-1)?.move.seat
      : seatsIn(position.toMove)[0];
  const twoEach = boards.length > players.length;
  const room = twoEach && party ? 2 : 3;
  const rivals =
    others.length > room
      ? rivalsOf(position, controls.seat, roller)
          .slice(0, room)
          .map((seat) => itemAt(players, seat))
      : others;

  function overview() {
    if (isBetweenRounds) {
      return <Ranking position={position} names={players.map(({ name }) => name)} own={controls.seat} length={6} />;
    }
    if (!isLookingOn) return rivals.map((player) => panel(player));
    const stillIn = others.filter(({ seat }) => players.length <= 4 || sideOf(position, seat).status === "in");
    const watched = stillIn.slice(0, WATCHED_WHEN_OUT);
    return (
      <Wall count={Math.max(4, watched.length)} twoEach={twoEach}>
        {watched.map((player) => panel(player, true))}
      </Wall>
    );
  }

  const looks = [
    "dicen seated",
    isLookingOn || isBetweenRounds ? "looking-on" : boards.length > 2 && "crowded",
    twoEach && "two-each",
    handBoards.length > 1 && "full-hand",
    playsAtOnce(rules) && "at-once",
  ];
  const flips = chooser === undefined && !playsAtOnce(rules) ? flipsOf(position, roller ?? 0) : ownFlips;
  return (
    <PlayArea
      class={looks.filter(Boolean).join(" ")}
      overview={
        <>
          {party ? <PlaceLine position={position} own={controls.seat} /> : <TeamScores position={position} />}
          {overview()}
        </>
      }
      tray={<Tray {...props} chooser={chooser} flips={flips} />}
      hand={hand.map((player) => panel(player))}
      coach={props.coach}
      actions={props.footer ?? <Actions position={position} controls={controls} pick={pick} />}
    />
  );
}

/** The table of a TV, a watcher or a replay. */
function Gallery(props: DicenTableProps) {
  const { scene, players, picks, playMs } = props;
  const isWide = useMedia("(orientation: landscape)");
  const position = shownPosition(scene);
  const { rules, boards } = position;
  const party = isParty(position);
  const atOnce = playsAtOnce(rules);
  const names = players.map(({ name }) => name);
  const twoEach = boards.length > players.length;
  const panels = players.map((player) => {
    const chooser = chooserOf(position, player.seat);
    const pick = picks.get(chooser ?? -1) ?? NO_PICK;
    const shared = { position, boards, player, chooser, pick, playMs };
    return <SeatPanel key={player.seat} {...shared} isPartner={false} isBrief={party} />;
  });
  const flips = atOnce ? [] : seatsIn(position.toMove).flatMap((seat) => flipsOf(position, seat));
  const tray = <Tray {...props} chooser={undefined} flips={flips} />;

  if (!party) {
    const looks = [
      "dicen gallery",
      boards.length > 4 && "crowded",
      twoEach && "two-each",
      players.length > 1 && "several",
    ];
    return (
      <PlayArea
        class={looks.filter(Boolean).join(" ")}
        overview={
          <>
            <TeamScores position={position} />
            {panels}
          </>
        }
        tray={tray}
        coach={props.coach}
        actions={props.footer}
      />
    );
  }
  return (
    <PlayArea
      class={atOnce ? "dicen party" : "dicen party one-roller"}
      overview={
        <Wall count={players.length} twoEach={twoEach}>
          {panels}
        </Wall>
      }
      tray={
        <>
          {atOnce ? <Headline scene={scene} position={position} names={names} /> : <div class="party-roll">{tray}</div>}
          <Ranking position={position} names={names} length={isWide ? 8 : atOnce ? 3 : 2} />
        </>
      }
      coach={!atOnce && props.coach}
      actions={props.footer}
    />
  );
}

export const DicenTable = ({ controls, ...props }: DicenTableProps) =>
  controls ? <SeatedTable {...props} controls={controls} /> : <Gallery {...props} />;
