import { text } from "../../../text/index.ts";
import { OfferedButton } from "../../../ui/controls/button.tsx";
import { toast } from "../../../ui/layout/notices.tsx";
import type { Visit } from "../visit.ts";
import { NoticesOffer } from "./notices.tsx";

/** In the lobby of a table that people come back to. Last week's seats are still held by whoever had them. */
export function Gathering({ visit }: { visit: Visit }) {
  const { table, view, may, offer } = visit;
  const words = text.club;
  const away = view.slow ? [] : view.seats.filter(({ person, connected }) => person && !connected);
  const freeSeats = () => {
    for (const { player } of away) void table.send("unseat", { player });
  };
  return (
    <div class="gathering row wrap">
      <OfferedButton onPress={offer("call", {}, () => toast(words.called))}>{words.call}</OfferedButton>
      <NoticesOffer visit={visit} label={text.notices.tellMe} />
      <OfferedButton
        detail={words.areAway(away.map(({ name }) => name))}
        onPress={away.length > 0 && may("unseat", { player: away[0]?.player }) && freeSeats}
      >
        {words.freeSeats(away.length)}
      </OfferedButton>
    </div>
  );
}
