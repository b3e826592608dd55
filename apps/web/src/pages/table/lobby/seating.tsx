import { range, type Seat } from "@dice-night/engine";
import { type SeatView, seatedCount } from "@dice-night/protocol";
import { text } from "../../../text/index.ts";
import { Icon } from "../../../ui/controls/icon.tsx";
import { onDemand } from "../../../ui/on-demand.tsx";
import { Avatar } from "../../../ui/players/mascot.tsx";
import { PlayerName } from "../../../ui/players/player-tag.tsx";
import { TeamIcon, teamPaint } from "../../../ui/players/team.tsx";
import { presenceOf } from "../live-game.ts";
import type { Visit } from "../visit.ts";
import "./seating.css";

const Unseated = onDemand(async () => (await import("./unseated.tsx")).Unseated, "lobby");

const hasUnseated = ({ table, isHost }: Visit): boolean =>
  table.waiting.value.length > 0 || (isHost && table.audience.value.length + table.bans.value.length > 0);

/** Above this many, people are drawn smaller. */
const CROWD = 11;

function Person({ visit, seat, holder }: { visit: Visit; seat: Seat; holder: SeatView }) {
  const { view, seats, online, open } = visit;
  const { name, player, bot, ready } = holder;
  const presence = presenceOf(holder);
  const isOwn = seats.includes(seat);
  const role = bot ? text.common.botLevels[bot] : online && player === view.hostPlayer && text.lobby.host;
  return (
    <li class={`person ${presence ?? ""}`}>
      <button type="button" aria-label={text.lobby.toolsFor(name)} onClick={() => open({ player })}>
        <Avatar mascot={holder} />
        {isOwn && <Icon name="pencil" />}
      </button>
      <p class="player-tag">
        <PlayerName who={{ name, mine: isOwn && seats.length === 1 }} />
      </p>
      <p class="player-note clip">
        {presence && !bot ? text.common.presence[presence] : role || (ready && text.lobby.readyMark)}
      </p>
    </li>
  );
}

function FreeSeat({ visit: { setup, may, open }, seat }: { visit: Visit; seat: Seat }) {
  const isOfUse = may("addBot", { seat }) || may("addPlayer", { seat }) || may("sit", { seat });
  if (!isOfUse && setup.teams.length === 0) return null;
  return (
    <li class="person free">
      <button
        type="button"
        aria-label={text.lobby.addTitle}
        aria-disabled={!isOfUse}
        onClick={() => isOfUse && open({ seat })}
      >
        <span class="avatar">{isOfUse && <Icon name="plus" />}</span>
      </button>
      <p class="player-tag">{isOfUse ? text.lobby.add : text.lobby.empty}</p>
    </li>
  );
}

/** The seats to show: each team's, or else the taken ones and the first that is free. */
function seatGroups({ view, setup: { teams, maxSeats } }: Visit): readonly (readonly Seat[])[] {
  if (teams.length > 0) return teams;
  const taken = range(view.seats.length).filter((seat) => view.seats[seat]?.name);
  const free = view.phase === "playing" ? [] : range(maxSeats).filter((seat) => !taken.includes(seat));
  return [[...taken, ...free.slice(0, 1)]];
}

export function Seating({ visit }: { visit: Visit }) {
  const { view, setup } = visit;
  const inTeams = setup.teams.length > 0;
  return (
    <>
      <div class={`seating ${inTeams ? "in-teams" : ""} ${seatedCount(view) > CROWD ? "crowd" : ""}`}>
        {seatGroups(visit).map((group, team) => (
          <section
            key={team}
            style={inTeams ? teamPaint(team) : undefined}
            aria-label={inTeams ? text.common.team(team) : text.lobby.players}
          >
            <h2 class={inTeams ? "row centred" : "unseen"}>
              {inTeams && <TeamIcon team={team} />}
              {inTeams ? text.common.team(team) : text.lobby.players}
            </h2>
            <ul class="people">
              {group.map((seat) => {
                const holder = view.seats[seat];
                return holder?.name ? (
                  <Person key={holder.player} visit={visit} seat={seat} holder={holder} />
                ) : (
                  <FreeSeat key={seat} visit={visit} seat={seat} />
                );
              })}
            </ul>
          </section>
        ))}
      </div>
      {hasUnseated(visit) && <Unseated visit={visit} isPart />}
    </>
  );
}
