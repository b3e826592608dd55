import { hasFreeSeat, missingPlayers, seatedCount } from "@dice-night/protocol";
import { text } from "../../../text/index.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { STRAY_TAP_MS, useArmed } from "../../../ui/input/double-tap.ts";
import type { Visit } from "../visit.ts";

type Action = [label: string, onPress?: () => void];

/** Over days, a roll for who begins would cost everyone a visit. */
export const startOffer = ({ view, offer }: Visit) => offer("start", { fill: true, rollOff: view.slow });

function mainAction(visit: Visit, label: string): Action {
  const { view, place, seats, isHost, online, offer } = visit;
  const missing = missingPlayers(view);
  const start = startOffer(visit);
  if (start) return [missing > 0 ? text.lobby.startWithBots(missing) : label, start];
  if (place.newcomer && !place.watchOnly) return [text.play.newcomer];
  if (seats.length === 0 && hasFreeSeat(view)) {
    return place.watchOnly ? [text.play.joinIn, online?.joinIn] : [text.play.takeSeat, offer("sit", {})];
  }
  if (isHost) return [text.lobby.needsPerson];
  const queue = seats.length === 0 && !place.waiting && offer("sit", {});
  if (queue) return [text.lobby.queue, queue];
  const ready = !place.ready && offer("ready", {});
  return ready ? [text.lobby.imReady, ready] : [text.lobby.waitingForHost(view.hostName)];
}

function readinessOfGuests({ view }: Visit): string | undefined {
  const guests = view.seats.filter(({ person, host }) => person && !host);
  const ready = guests.filter(({ ready }) => ready).map(({ name }) => name);
  if (ready.length === 0) return undefined;
  return ready.length > 1 && ready.length === guests.length ? text.lobby.allReady : text.lobby.areReady(ready);
}

function detailFor(visit: Visit): string | undefined {
  const { view, place, seats, isHost } = visit;
  if (isHost) return readinessOfGuests(visit);
  if (view.startAskedBy) return text.requests.asked(view.hostName, view.startAskedBy);
  if (place.ready && view.hostSilent && !place.heir) return text.lobby.openYourOwn;
  if (seats.length > 0 || hasFreeSeat(view)) return undefined;
  return place.queuePlace > 0 ? text.lobby.queuePlace(place.queuePlace) : text.lobby.noSeatLeft;
}

/** What is left to someone who is ready: to take that back or, once the host has been silent, to take over. */
function AfterReady({ visit: { view, place, offer } }: { visit: Visit }) {
  const takeOver = view.hostSilent && place.heir && offer("askToStart", {});
  // Each appears where a finger may be on its way to something else.
  const isArmed = useArmed(Boolean(takeOver), STRAY_TAP_MS);
  const onPress = takeOver || offer("ready", { on: false });
  if (view.startAskedBy || !onPress) return null;
  return (
    <Button look="aside" onPress={isArmed && onPress}>
      {takeOver ? text.requests.takeOver : text.lobby.notReady}
    </Button>
  );
}

/** The way into the next game, for the host, a player or someone watching. */
export function StartButton({
  visit,
  isRematch,
  isArmed = true,
}: {
  visit: Visit;
  isRematch?: boolean;
  isArmed?: boolean;
}) {
  const { view, place, isHost } = visit;
  const [words, onPress] = mainAction(visit, isRematch ? text.lobby.rematch : text.lobby.start(seatedCount(view)));
  return (
    <>
      <Button look="large primary" detail={detailFor(visit)} onPress={isArmed && onPress}>
        {words}
      </Button>
      {place.ready && !isHost && <AfterReady visit={visit} />}
    </>
  );
}
