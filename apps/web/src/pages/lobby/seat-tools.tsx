import { hasSeat, range, type Seat } from "@dice-night/engine";
import type { SeatView } from "@dice-night/protocol";
import { prefer } from "../../device/preferences.ts";
import { common } from "../../text/common.ts";
import { invite, lobby } from "../../text/lobby.ts";
import { play } from "../../text/table.ts";
import { Button, SureButton } from "../../ui/button.tsx";
import { NameForm, Select } from "../../ui/fields.tsx";
import { type Room, tableGame } from "../table/room.ts";

interface SeatProps {
  room: Room;
  seat: Seat;
  holder: SeatView;
  /** Called when the tools have done their job. */
  onDone(): void;
}

function SeatChoice({ room: { table, view }, seat, onDone }: SeatProps) {
  const { maxSeats, teams } = tableGame(view).setup;
  const nameOf = (other: Seat) => {
    const team = teams.findIndex((seats) => seats.includes(other));
    return lobby.seatChoice(
      other,
      team < 0 ? undefined : common.team(team),
      other === seat ? "" : view.seats[other]?.name,
    );
  };
  const swap = (to: Seat) => table.send("swap", { from: seat, to }) && onDone();
  return <Select label={lobby.seat} value={seat} values={range(maxSeats)} nameOf={nameOf} onChange={swap} />;
}

function OwnTools({ room: { table, view, seats }, seat, holder, onDone }: SeatProps) {
  function rename(name: string) {
    if (seat === seats[0] && seats.length === 1) prefer({ name });
    if (table.send("rename", { name, seat })) onDone();
  }
  return (
    <>
      <NameForm label={lobby.name} action={common.save} initial={holder.name} onName={rename} />
      <Button onPress={() => table.send("transfer", { seat })}>{invite.transferTitle}</Button>
      {view.phase !== "playing" && (
        <Button onPress={() => table.send("stand", { seat }) && onDone()}>{lobby.stand}</Button>
      )}
    </>
  );
}

function HostTools({ room: { table }, seat, holder, onDone }: SeatProps) {
  return (
    <>
      {!holder.connected &&
        table.audience.value.map(({ person, name }) => (
          <Button key={person} onPress={() => table.send("giveSeat", { seat, person }) && onDone()}>
            {lobby.giveSeat(name)}
          </Button>
        ))}
      <SureButton
        label={lobby.remove}
        sure={lobby.removeForGood(holder.name)}
        onPress={() => table.send("remove", { seat }) && onDone()}
      />
    </>
  );
}

/** What this device may do to a seat; empty where it may do nothing. */
export function seatTools(props: SeatProps) {
  const { room, seat, holder } = props;
  const { table, view, isHost, seats } = room;
  const isOwn = seats.includes(seat);
  const isPlaying = view.phase === "playing";
  const mayUrge = isPlaying && seats.length > 0 && !isOwn && !holder.bot && !holder.standIn;
  return [
    !isPlaying && (isOwn || isHost) && <SeatChoice key="seat" {...props} />,
    isOwn && <OwnTools key="own" {...props} />,
    mayUrge && hasSeat(view.toMove, seat) && (
      <Button key="nudge" onPress={() => table.send("nudge", { seat })}>
        {play.nudge}
      </Button>
    ),
    mayUrge && holder.stalled && (
      <Button key="standIn" onPress={() => table.send("standIn", { seat })}>
        {play.standIn}
      </Button>
    ),
    isHost && !isPlaying && holder.bot && (
      <Button key="bot" onPress={() => table.send("remove", { seat })}>
        {lobby.remove}
      </Button>
    ),
    isHost && !isOwn && !holder.bot && <HostTools key="host" {...props} />,
  ].filter(Boolean);
}
