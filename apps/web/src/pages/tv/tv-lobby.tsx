import type { TableView } from "@dice-night/protocol";
import type { Table } from "../../connection/table.ts";
import { preferences } from "../../device/preferences.ts";
import { presenceOf } from "../../show/live-game.ts";
import { common } from "../../text/common.ts";
import { invite, lobby } from "../../text/lobby.ts";
import { tv } from "../../text/table.ts";
import { PlayerTag } from "../../ui/player-tag.tsx";
import { Qr } from "../../ui/qr.tsx";
import { useShareOrigin } from "../lobby/invite.tsx";
import { settingsInForce } from "../lobby/table-settings.tsx";
import { missingPlayers, tableGame } from "../table/room.ts";

export function JoinSign({ code }: { code: string }) {
  const origin = useShareOrigin();
  if (!preferences.value.codeOnTv) return null;
  return (
    <div class="join-sign">
      <p>
        <span class="soft">{tv.joinAt(new URL(origin).host)}</span> <strong>{code}</strong>
      </p>
      <Qr link={`${origin}/${code}`} label={invite.qr} />
    </div>
  );
}

export function TvLobby({ table, view }: { table: Table; view: TableView }) {
  const { ui, rules, setup } = tableGame(view);
  const summaries = ui.variants(rules).flatMap(({ on, summary }) => (on ? summary : []));
  return (
    <div class="tv-columns">
      <JoinSign code={table.code} />
      <div class="stack">
        <h2>{missingPlayers(view) > 0 ? tv.waiting : lobby.waitingForHost(view.hostName)}</h2>
        <ul class="tv-seats">
          {view.seats.map((holder, seat) => {
            const team = setup.teams.findIndex((seats) => seats.includes(seat));
            return (
              <li key={seat} class="card">
                {holder.name ? (
                  <PlayerTag
                    player={{ seat, name: holder.name, presence: presenceOf(holder) }}
                    note={team >= 0 && common.team(team)}
                  />
                ) : (
                  <span class="soft">{lobby.empty}</span>
                )}
              </li>
            );
          })}
        </ul>
        <p>{summaries.length > 0 ? summaries.join(" ") : ui.tagline}</p>
        <p class="soft">{settingsInForce(view)}</p>
      </div>
    </div>
  );
}
