import { missingPlayers, seatedCount, type TableView } from "@dice-night/protocol";
import type { TableClient } from "../../channel/table-client.ts";
import { Differences } from "../../games/kit/differences.tsx";
import { differenceNames } from "../../games/kit/house-rules.ts";
import { BASE } from "../../site/paths.ts";
import { text } from "../../text/index.ts";
import { Qr } from "../../ui/controls/qr.tsx";
import { Avatar } from "../../ui/players/mascot.tsx";
import { presenceOf } from "../table/live-game.ts";
import { settingsInForce } from "../table/lobby/in-force.ts";
import { reachOfLink, useShareLink, useShareOrigin } from "../table/share-link.ts";
import { tableGame } from "../table/visit.ts";

const FEW = 8;

export function JoinSign({ table, code }: { table: TableClient; code: string }) {
  const link = useShareLink(table, code);
  return (
    <div class="join-sign row">
      <p>
        <span>{text.tv.joinAt(new URL(link).host + BASE)}</span> <strong translate={false}>{code}</strong>
      </p>
      <Qr link={link} label={text.invite.qr} />
    </div>
  );
}

function headingOf(view: TableView): string {
  if (seatedCount(view) === 0 && !view.hostName) return text.tv.firstHosts;
  return missingPlayers(view) > 0 ? text.tv.waiting : text.lobby.waitingForHost(view.hostName);
}

/** Without `code` where that is hidden. */
export function TvLobby({ code, table, view }: { code: string | undefined; table: TableClient; view: TableView }) {
  const { info, rules, setup } = tableGame(view);
  const differences = differenceNames(info, rules);
  const isBrief = differences.length > 2 || seatedCount(view) > FEW / 2;
  const reach = reachOfLink(useShareOrigin());
  const remarks = [settingsInForce(view), code && reach !== "internet" && text.invite.reach[reach]];
  const backers = table.told.votes.value?.nextBackers ?? {};
  const teamOf = (seat: number) => setup.teams.findIndex((seats) => seats.includes(seat));
  const seated = [...view.seats.entries()].filter(([, { name }]) => name).sort(([a], [b]) => teamOf(a) - teamOf(b));
  return (
    <div class="tv-lobby row centred">
      {code && <JoinSign table={table} code={code} />}
      <div class="stack tv-people">
        <h2>{headingOf(view)}</h2>
        <ul class={seated.length > FEW ? "tv-seats many" : "tv-seats"}>
          {seated.map(([seat, holder]) => {
            const picks = backers[holder.player] ?? 0;
            const notes = [teamOf(seat) >= 0 && text.common.team(teamOf(seat)), picks > 0 && text.votes.backers(picks)];
            return (
              <li key={holder.player} class={presenceOf(holder)}>
                <Avatar mascot={holder} />
                <bdi class="player-name clip">{holder.name}</bdi>{" "}
                <small class="clip">{notes.filter(Boolean).join(" · ")}</small>
              </li>
            );
          })}
        </ul>
        {isBrief && differences.length > 0 ? (
          <p>{differences.join(" · ")}</p>
        ) : (
          <Differences info={info} rules={rules} />
        )}
        <p class="soft">{remarks.filter(Boolean).join(" · ")}</p>
      </div>
    </div>
  );
}
