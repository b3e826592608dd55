import { missingPlayers, type TableView } from "@dice-night/protocol";
import { preferences } from "../../../device/preferences.ts";
import { Differences } from "../../../games/differences.tsx";
import { differencesOf } from "../../../games/house-rules.ts";
import { text } from "../../../text/index.ts";
import { PlayerTag } from "../../../ui/player-tag.tsx";
import { Qr } from "../../../ui/qr.tsx";
import { presenceOf } from "../live-game.ts";
import { useShareOrigin } from "../lobby/invite.tsx";
import { settingsInForce } from "../lobby/table-settings.tsx";
import { tableGame } from "../visit.ts";

export function JoinSign({ code }: { code: string }) {
  const origin = useShareOrigin();
  if (!preferences.value.codeOnTv) return null;
  return (
    <div class="join-sign">
      <p>
        <span class="soft">{text.tv.joinAt(new URL(origin).host)}</span> <strong>{code}</strong>
      </p>
      <Qr link={`${origin}/${code}`} label={text.invite.qr} />
    </div>
  );
}

export function TvLobby({ code, view }: { code: string; view: TableView }) {
  const { ui, rules, setup } = tableGame(view);
  const differences = differencesOf(ui, rules);
  const isBrief = differences.length > 2 || view.seats.length > 10;
  return (
    <div class="tv-columns">
      <JoinSign code={code} />
      <div class="stack tv-people">
        <h2>{missingPlayers(view) > 0 ? text.tv.waiting : text.lobby.waitingForHost(view.hostName)}</h2>
        <ul class={view.seats.length > 10 ? "tv-seats many" : "tv-seats"}>
          {view.seats.map((holder, seat) => {
            const team = setup.teams.findIndex((seats) => seats.includes(seat));
            return (
              <li key={seat} class="card">
                {holder.name ? (
                  <PlayerTag
                    player={{ seat, name: holder.name, presence: presenceOf(holder) }}
                    note={team >= 0 && text.common.team(team)}
                  />
                ) : (
                  <span class="soft">{text.lobby.empty}</span>
                )}
              </li>
            );
          })}
        </ul>
        {isBrief && differences.length > 0 ? (
          <p>{differences.map(({ name }) => name).join(" · ")}</p>
        ) : (
          <Differences ui={ui} rules={rules} />
        )}
        <p class="soft">{settingsInForce(view)}</p>
      </div>
    </div>
  );
}
