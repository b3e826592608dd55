import { range, type Seat } from "@dice-night/engine";
import { BOT_LEVELS, type SeatView, type TableView } from "@dice-night/protocol";
import { useState } from "preact/hooks";
import { presenceOf } from "../../show/live-game.ts";
import { common } from "../../text/common.ts";
import { lobby } from "../../text/lobby.ts";
import { Button, SureButton } from "../../ui/button.tsx";
import { NameForm } from "../../ui/fields.tsx";
import { Icon, TeamIcon } from "../../ui/icon.tsx";
import { PlayerTag } from "../../ui/player-tag.tsx";
import { type Room, seatedCount, sit, tableGame } from "../table/room.ts";
import { seatTools } from "./seat-tools.tsx";
import { Waiting } from "./waiting.tsx";

function TakenSeat({ room, seat, holder }: { room: Room; seat: Seat; holder: SeatView }) {
  const [isOpen, setOpen] = useState(false);
  const tools = seatTools({ room, seat, holder, onDone: () => setOpen(false) });
  const isFirstOfHost = room.view.seats.findIndex(({ host }) => host) === seat;
  const player = { seat, name: holder.name, mine: room.seats.includes(seat), presence: presenceOf(holder) };
  return (
    <li class="card seat-row">
      <PlayerTag player={player} note={holder.bot ? common.botLevels[holder.bot] : isFirstOfHost && lobby.host}>
        {tools.length > 0 && (
          <button
            type="button"
            class="icon-button"
            aria-label={lobby.toolsFor(holder.name)}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            <Icon name={isOpen ? "close" : "more"} />
          </button>
        )}
      </PlayerTag>
      {isOpen && tools.length > 0 && <div class="seat-tools stack">{tools}</div>}
    </li>
  );
}

function EmptySeat({ room, seat, inTeams }: { room: Room; seat: Seat; inTeams: boolean }) {
  const { table, seats, isHost } = room;
  const [isAddingBot, setAddingBot] = useState(false);
  const [from] = seats;
  const maySit = !table.watchOnly && (from === undefined || (inTeams && seats.length === 1));
  return (
    <li class="card seat-row empty row wrap">
      <span class="soft grow">{lobby.empty}</span>
      {maySit && (
        <Button
          look="quiet"
          onPress={() => (from === undefined ? sit(table, seat) : table.send("swap", { from, to: seat }))}
        >
          {lobby.sit}
        </Button>
      )}
      {isHost && (
        <button
          type="button"
          class="button quiet"
          aria-expanded={isAddingBot}
          onClick={() => setAddingBot(!isAddingBot)}
        >
          {lobby.addBot}
        </button>
      )}
      {isHost && isAddingBot && (
        <fieldset class="bot-levels row" aria-label={lobby.botLevel}>
          {BOT_LEVELS.map((level) => (
            <Button
              key={level}
              look="grow"
              detail={lobby.botStyles[level]}
              onPress={() => table.send("addBot", { level, seat })}
            >
              {common.botLevels[level]}
            </Button>
          ))}
        </fieldset>
      )}
    </li>
  );
}

function AddPlayer({ room }: { room: Room }) {
  const [isOpen, setOpen] = useState(false);
  const add = (name: string) => room.table.send("addPlayer", { name }) && setOpen(false);
  return isOpen ? (
    <NameForm label={lobby.theirName} action={lobby.add} onName={add} />
  ) : (
    <Button look="quiet" onPress={() => setOpen(true)}>
      {lobby.addPlayer}
    </Button>
  );
}

function Audience({ room: { table, isHost } }: { room: Room }) {
  const people = table.audience.value.filter(({ person }) => person !== table.me.value.person);
  if (!isHost || people.length === 0) return null;
  return (
    <section class="stack tight">
      <h2>{lobby.audience}</h2>
      {people.map(({ person, name, waiting }) => (
        <div key={person} class="row wrap">
          <p class="grow">
            <bdi>{name}</bdi> {waiting && <span class="soft">{lobby.wantsSeat}</span>}
          </p>
          <SureButton
            label={lobby.remove}
            sure={lobby.removeForGood(name)}
            onPress={() => table.send("remove", { person })}
          />
        </div>
      ))}
    </section>
  );
}

/** The seats to list: each team's, or else the taken ones and a free one. */
function seatGroups(view: TableView): readonly (readonly Seat[])[] {
  const { teams, minSeats, maxSeats } = tableGame(view).setup;
  const spare = view.phase === "playing" || seatedCount(view) < view.seats.length ? 0 : 1;
  return teams.length > 0 ? teams : [range(Math.min(maxSeats, Math.max(minSeats, view.seats.length + spare)))];
}

export function Seating({ room }: { room: Room }) {
  const { table, view, seats, isHost } = room;
  const { teams, maxSeats } = tableGame(view).setup;
  const inTeams = teams.length > 0;
  const isBetweenGames = view.phase !== "playing";
  return (
    <>
      {seatGroups(view).map((group, team) => (
        <section key={team} class="seat-group stack tight" aria-label={inTeams ? common.team(team) : lobby.players}>
          <h2 class="row">
            {inTeams && <TeamIcon team={team} />}
            {inTeams ? common.team(team) : lobby.players}
          </h2>
          <ul class="stack tight">
            {group.map((seat) => {
              const holder = view.seats[seat];
              return holder?.name ? (
                <TakenSeat key={`${seat} ${holder.person}`} room={room} seat={seat} holder={holder} />
              ) : (
                <EmptySeat key={seat} room={room} seat={seat} inTeams={inTeams} />
              );
            })}
          </ul>
        </section>
      ))}
      {isBetweenGames && (isHost || seats.length > 0) && (
        <div class="seat-extras row wrap spread">
          {seats.length > 0 && seatedCount(view) < maxSeats && <AddPlayer room={room} />}
          {isHost && seatedCount(view) > 1 && (
            <Button look="quiet" onPress={() => table.send("shuffle", {})}>
              {inTeams ? lobby.shuffleTeams : lobby.shuffle}
            </Button>
          )}
        </div>
      )}
      <Waiting room={room} />
      <Audience room={room} />
    </>
  );
}
