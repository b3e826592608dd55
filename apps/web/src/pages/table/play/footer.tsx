import { itemAt, type Seat, seatsIn } from "@dice-night/engine";
import { seatsStoodIn } from "@dice-night/protocol";
import type { ComponentChildren } from "preact";
import { text } from "../../../text/index.ts";
import { OfferedButton } from "../../../ui/controls/button.tsx";
import { useLasted } from "../../../ui/hooks.ts";
import { onDemand } from "../../../ui/on-demand.tsx";
import type { LiveGame } from "../live-game.ts";
import type { Visit } from "../visit.ts";
import { Note } from "./note.tsx";

const NUDGE_AFTER_MS = 10_000;

const SlowNote = onDemand(async () => (await import("../club/slow-note.tsx")).SlowNote);

const main = (label: string, onPress: (() => void) | false | undefined) => (
  <OfferedButton look="primary" onPress={onPress}>
    {label}
  </OfferedButton>
);

/** For someone who waits beside a game that nobody plays on. */
const takeOver = ({ view, offer }: Visit) =>
  main(text.requests.takeOver, !view.startAskedBy && offer("askToStart", {}));

function watcherNote(visit: Visit) {
  const { view, place, online, offer } = visit;
  if (place.watchOnly) return <Note words={text.play.watching}>{main(text.play.joinIn, online?.joinIn)}</Note>;
  if (place.newcomer) return <Note words={text.play.newcomer} />;
  if (!place.waiting) return <Note words={text.play.latecomer}>{main(text.play.sitNext, offer("sit", {}))}</Note>;
  return (
    <Note
      words={
        view.startAskedBy
          ? text.requests.asked(view.hostName, view.startAskedBy)
          : text.play.seatPromised(place.queuePlace)
      }
    >
      <OfferedButton onPress={offer("stand", {})}>{text.common.cancel}</OfferedButton>
      {takeOver(visit)}
    </Note>
  );
}

function slowPlayerNote({ view, offer }: Visit, seat: Seat) {
  const { name, connected, player } = itemAt(view.seats, seat);
  return (
    <Note words={connected ? text.play.waitingFor([name]) : text.play.isAway(name)}>
      <OfferedButton onPress={connected && offer("nudge", { player })}>{text.play.nudge}</OfferedButton>
      <OfferedButton onPress={offer("standIn", { player })}>{text.play.standIn}</OfferedButton>
    </Note>
  );
}

/** What takes the place of the game's buttons while this device cannot play, or nothing. */
export function useFooter(visit: Visit, { players, ownSeats }: LiveGame): ComponentChildren {
  const { view, place, seats, isHost, offer } = visit;
  const movers = seatsIn(view.toMove);
  const hasMove = movers.some((seat) => seats.includes(seat) && !view.seats[seat]?.standIn);
  // Someone who has a move waits for nobody, and needs no new timer for each move of the others.
  const isSlow = useLasted(NUDGE_AFTER_MS, hasMove || view.moveCount);
  if (view.phase !== "playing") return ownSeats.length > 0 ? undefined : <Note words={text.play.watching} />;

  const resume = view.paused && offer("pause", { paused: false });
  if (resume) return <Note words={text.play.paused}>{main(text.play.resume, resume)}</Note>;

  if (hasMove) return undefined;
  const [stoodIn] = seatsStoodIn(view, place);
  if (stoodIn !== undefined) {
    const takeBack = main(text.play.takeBack, offer("takeBack", {}));
    return <Note words={text.play.botPlaysFor(itemAt(players, stoodIn))}>{takeBack}</Note>;
  }
  if (seats.length === 0 && !isHost) return watcherNote(visit);

  const thinker = view.seats.find(({ thinking }) => thinking);
  if (thinker) return <Note words={text.play.botThinks(thinker.name)} />;

  const awaitsPerson = movers.some((seat) => !view.seats[seat]?.bot && !view.seats[seat]?.standIn);
  if (view.slow && seats.length > 0 && awaitsPerson) return <SlowNote visit={visit} isPart />;

  const slow = movers.find((seat) => {
    const { bot, standIn, stalled, connected } = itemAt(view.seats, seat);
    return !bot && !standIn && (isSlow || stalled || !connected);
  });
  if (slow !== undefined) return slowPlayerNote(visit, slow);
  return seats.length === 0 ? watcherNote(visit) : undefined;
}
