import { text } from "../../text/index.ts";
import { Chip } from "../../ui/controls/button.tsx";
import { Avatar } from "../../ui/players/mascot.tsx";
import type { Visit } from "./visit.ts";
import "./pick-winner.css";

/** For those without a seat, between games. */
export function PickWinner({ visit: { table, view, online, may } }: { visit: Visit }) {
  const runners = view.seats.filter(({ name, player }) => name && may("back", { player }));
  if (!online || runners.length < 2) return null;
  const backs = table.told.ballot.value?.backs;
  return (
    <fieldset class="card chips pick-winner">
      <legend>{view.phase === "over" ? text.votes.whoWinsNext : text.votes.whoWins}</legend>
      {runners.map((holder) => (
        <Chip
          key={holder.player}
          on={backs === holder.player}
          onPress={() => table.send("back", { player: holder.player })}
        >
          <Avatar mascot={holder} /> <bdi class="clip">{holder.name}</bdi>
        </Chip>
      ))}
    </fieldset>
  );
}
