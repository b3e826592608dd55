import { type Seat, sum } from "@dice-night/engine";
import { missingPlayers, type SeatView, seatedCount, type TableView } from "@dice-night/protocol";
import type { TableClient } from "../../channel/table-client.ts";
import { Differences } from "../../games/kit/differences.tsx";
import { differenceNames } from "../../games/kit/house-rules.ts";
import { BASE } from "../../site/paths.ts";
import { text } from "../../text/index.ts";
import { Qr } from "../../ui/controls/qr.tsx";
import { Avatar } from "../../ui/players/mascot.tsx";
import { TeamIcon, teamPaint } from "../../ui/players/team.tsx";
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

type Note = string | false;

const TvSeat = ({ holder, note }: { holder: SeatView; note?: Note }) => (
  <li class={presenceOf(holder)}>
    <Avatar mascot={holder} />
    <bdi class="player-name clip">{holder.name}</bdi> <small class="clip">{note}</small>
  </li>
);

const TvTeam = ({ view, team, seats, note }: { view: TableView; team: number; seats: readonly Seat[]; note: Note }) => (
  <section class="card" style={teamPaint(team)} aria-label={text.common.team(team)}>
    <h3 class="row centred">
      <TeamIcon team={team} /> {text.common.team(team)}
    </h3>
    <ul class="tv-seats">
      {seats.map((seat) => {
        const holder = view.seats[seat];
        return holder?.name ? (
          <TvSeat key={holder.player} holder={holder} />
        ) : (
          <li key={seat} class="free">
            <span class="avatar" /> {text.lobby.empty}
          </li>
        );
      })}
    </ul>
    <p>{note}</p>
  </section>
);

/** Without `code` where that is hidden. */
export function TvLobby({ code, table, view }: { code: string | undefined; table: TableClient; view: TableView }) {
  const { info, rules, setup } = tableGame(view);
  const differences = differenceNames(info, rules);
  const isBrief = differences.length > 2 || seatedCount(view) > FEW / 2;
  const reach = reachOfLink(useShareOrigin());
  const remarks = [settingsInForce(view), code && reach !== "internet" && text.invite.reach[reach]];
  const backers = table.told.votes.value?.nextBackers ?? {};
  const picksFor = (seats: readonly Seat[]) => {
    const picks = sum(seats.map((seat) => backers[view.seats[seat]?.player ?? ""] ?? 0));
    return picks > 0 && text.votes.backers(picks);
  };
  return (
    <div class="tv-lobby row centred">
      {code && <JoinSign table={table} code={code} />}
      <div class="stack tv-people">
        <h2>{headingOf(view)}</h2>
        {setup.teams.length > 0 ? (
          <div class="tv-teams">
            {setup.teams.map((seats, team) => (
              <TvTeam key={team} view={view} team={team} seats={seats} note={picksFor(seats)} />
            ))}
          </div>
        ) : (
          <ul class={seatedCount(view) > FEW ? "tv-seats many" : "tv-seats"}>
            {view.seats.map(
              (holder, seat) => holder.name && <TvSeat key={holder.player} holder={holder} note={picksFor([seat])} />,
            )}
          </ul>
        )}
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
