import { itemAt, type Seat } from "@dice-night/engine";
import { type DicenPosition, dicen, playsAtOnce, sideOf } from "@dice-night/engine/dicen";
import type { Contestant, Players } from "../kit/game-ui.ts";
import { namedSides } from "../kit/sides.ts";
import { PlaceLine, Ranking, Wall } from "./party.tsx";
import { hasTeams, isParty, rivalsOf } from "./ranking.ts";
import { SeatPanel, type SeatProps } from "./seat-panel.tsx";
import { TeamPanel } from "./team-panel.tsx";

/** Of those still in, a player who is out sees this many. */
const WATCHED_WHEN_OUT = 12;

/** At a party, a player with nothing left to do gives the room of their box to the others. */
export const isLookingOn = (position: DicenPosition, own: Seat): boolean =>
  isParty(position) &&
  (position.toMove === 0 || (playsAtOnce(position.rules) && sideOf(position, own).status !== "in"));

interface RivalsProps {
  position: DicenPosition;
  players: Players;
  own: Seat;
  roller: Seat | undefined;
  seatOf(player: Contestant): SeatProps;
}

function Panels({ position, players, own, roller, seatOf }: RivalsProps) {
  const others = players.filter(({ seat }) => seat !== own);
  const twoEach = position.boards.length > players.length;
  if (isLookingOn(position, own)) {
    if (position.toMove === 0) return <Ranking position={position} players={players} own={own} length={6} />;
    const stillIn = others.filter(({ seat }) => players.length <= 4 || sideOf(position, seat).status === "in");
    const watched = stillIn.slice(0, WATCHED_WHEN_OUT);
    return (
      <Wall count={Math.max(4, watched.length)} twoEach={twoEach}>
        {watched.map((player) => (
          <SeatPanel key={player.seat} {...seatOf(player)} isBrief />
        ))}
      </Wall>
    );
  }
  const room = twoEach && isParty(position) ? 2 : 3;
  const nearest = () => rivalsOf(position, own, roller).map((seat) => itemAt(players, seat));
  return (others.length > room ? nearest().slice(0, room) : others).map((player) => (
    <SeatPanel key={player.seat} {...seatOf(player)} />
  ));
}

/** What a player sees of the other sides. */
export function Rivals(props: RivalsProps) {
  const { position, players, own, seatOf } = props;
  if (hasTeams(position.rules)) {
    return namedSides(dicen.setup(position.rules), players)
      .filter(({ seat }) => !sideOf(position, own).seats.includes(seat))
      .map((side) => <TeamPanel key={side.team} side={side} seatOf={seatOf} />);
  }
  return (
    <>
      {isParty(position) && <PlaceLine position={position} own={own} />}
      <Panels {...props} />
    </>
  );
}
