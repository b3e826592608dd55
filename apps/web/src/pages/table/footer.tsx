import { itemAt, type Seat, seatsIn } from "@dice-night/engine";
import type { ComponentChildren } from "preact";
import { rememberTable } from "../../device/open-tables.ts";
import type { LiveGame } from "../../show/live-game.ts";
import { common } from "../../text/common.ts";
import { play } from "../../text/table.ts";
import { Button } from "../../ui/button.tsx";
import { useLasted } from "../../ui/hooks.ts";
import { type Room, sit } from "./room.ts";

const NUDGE_AFTER_MS = 10_000;

const Note = ({ text, children }: { text: string; children?: ComponentChildren }) => (
  <div class="card footer-note row">
    <p class="grow" role="status">
      {text}
    </p>
    {children}
  </div>
);

const offer = (label: string, onPress: () => void) => (
  <Button look="primary" onPress={onPress}>
    {label}
  </Button>
);

function watcherNote({ table, joinIn }: Room) {
  if (table.watchOnly) return <Note text={play.watching}>{offer(play.joinIn, joinIn)}</Note>;
  if (!table.me.value.waiting) return <Note text={play.latecomer}>{offer(play.sitNext, () => sit(table))}</Note>;
  function withdraw() {
    rememberTable(table.code, { standing: true });
    table.send("stand", {});
  }
  return (
    <Note text={play.seatPromised}>
      <Button onPress={withdraw}>{common.cancel}</Button>
    </Note>
  );
}

function slowPlayerNote({ table, view }: Room, seat: Seat) {
  const { name, connected, stalled } = itemAt(view.seats, seat);
  return (
    <Note text={connected ? play.waitingFor([name]) : play.isAway(name)}>
      {connected && <Button onPress={() => table.send("nudge", { seat })}>{play.nudge}</Button>}
      {stalled && <Button onPress={() => table.send("standIn", { seat })}>{play.standIn}</Button>}
    </Note>
  );
}

/** What takes the place of the game's buttons while this device cannot play, or nothing. */
export function useFooter(room: Room, { names, ownSeats }: LiveGame): ComponentChildren {
  const { table, view, seats, isHost } = room;
  const isSlow = useLasted(NUDGE_AFTER_MS, view.moveCount);
  if (view.phase !== "playing") return ownSeats.length > 0 ? undefined : <Note text={play.watching} />;

  if (view.paused) {
    const mayResume = isHost || seats.length > 0;
    return (
      <Note text={play.paused}>{mayResume && offer(play.resume, () => table.send("pause", { paused: false }))}</Note>
    );
  }

  const movers = seatsIn(view.toMove);
  const isOurTurn = movers.some((seat) => seats.includes(seat) && !view.seats[seat]?.standIn);
  const stoodIn = [...table.me.value.left, ...seats.filter((seat) => view.seats[seat]?.standIn)][0];
  if (isOurTurn) return undefined;
  if (stoodIn !== undefined) {
    const takeBack = offer(play.takeBack, () => table.send("takeBack", {}));
    return <Note text={play.botPlaysFor(itemAt(names, stoodIn))}>{takeBack}</Note>;
  }
  if (seats.length === 0 && !isHost) return watcherNote(room);

  const slow = movers.find((seat) => {
    const { bot, standIn, stalled, connected } = itemAt(view.seats, seat);
    return !bot && !standIn && (isSlow || stalled || !connected);
  });
  if (slow !== undefined) return slowPlayerNote(room, slow);
  return seats.length === 0 ? watcherNote(room) : undefined;
}
