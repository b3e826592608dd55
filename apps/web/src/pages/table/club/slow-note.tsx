import { itemAt, seatsIn } from "@dice-night/engine";
import { briefly } from "../../../games/kit/sides.ts";
import { text } from "../../../text/index.ts";
import { OfferedButton } from "../../../ui/controls/button.tsx";
import { Note } from "../play/note.tsx";
import type { Visit } from "../visit.ts";
import { NoticesOffer } from "./notices.tsx";

/** For a player who has had their turn in a game over days. */
export function SlowNote({ visit }: { visit: Visit }) {
  const { view, offer } = visit;
  const awaited = seatsIn(view.toMove)
    .map((seat) => itemAt(view.seats, seat))
    .filter(({ bot, standIn }) => !bot && !standIn);
  const stalled = awaited.find((seat) => seat.stalled);
  if (stalled) {
    return (
      <Note words={text.slow.stalled(stalled.name)}>
        <OfferedButton onPress={offer("standIn", { player: stalled.player })}>{text.play.standIn}</OfferedButton>
      </Note>
    );
  }
  return (
    <Note words={`${text.play.waitingFor(awaited.map((seat) => briefly(seat).name))} · ${text.slow.comeBack}`}>
      <NoticesOffer visit={visit} label={text.notices.tellMe} look="primary" />
    </Note>
  );
}
