import { useState } from "preact/hooks";
import { lobby } from "../../text/lobby.ts";
import { play } from "../../text/table.ts";
import { Button } from "../../ui/button.tsx";
import { useLasted } from "../../ui/hooks.ts";
import { missingPlayers, type Room, seatedCount, sit, startGame, tableGame } from "../table/room.ts";

/** A second tap within this time would only be refused. */
const SECOND_TAP_MS = 1500;

/** The way into the next game, for the host, a player or someone watching. */
export function StartButton({ room, label, isArmed = true }: { room: Room; label: string; isArmed?: boolean }) {
  const { table, view, seats, isHost } = room;
  const [presses, setPresses] = useState(0);
  const hasRested = useLasted(SECOND_TAP_MS, presses) || presses === 0;
  const missing = missingPlayers(view);
  const hasRoom = seatedCount(view) < tableGame(view).setup.maxSeats;

  function action(): [string, (() => void)?] {
    if (isHost) return [missing > 0 ? lobby.startWithBots(missing) : label, () => startGame(table, view)];
    if (seats.length > 0 || !hasRoom) return [lobby.waitingForHost(view.hostName)];
    return table.watchOnly ? [play.joinIn, room.joinIn] : [lobby.takeSeat, () => sit(table)];
  }

  const [words, onPress] = action();
  function press() {
    setPresses(presses + 1);
    onPress?.();
  }

  return (
    <Button
      look="large primary"
      detail={seats.length === 0 && !hasRoom && lobby.noSeatLeft}
      onPress={isArmed && hasRested && onPress && press}
    >
      {words}
    </Button>
  );
}
