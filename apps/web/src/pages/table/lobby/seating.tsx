import { range, type Seat } from "@dice-night/engine";
import { BOT_LEVELS, type SeatView, seatedCount, type TableView } from "@dice-night/protocol";
import { useState } from "preact/hooks";
import { text } from "../../../text/index.ts";
import { Button, OfferedButton } from "../../../ui/button.tsx";
import { NameForm } from "../../../ui/fields.tsx";
import { Icon, TeamIcon } from "../../../ui/icon.tsx";
import { PlayerTag } from "../../../ui/player-tag.tsx";
import { presenceOf } from "../live-game.ts";
import { tableGame, type Visit } from "../visit.ts";
import { seatTools } from "./seat-tools.tsx";
import { Audience, Banned, Waiting } from "./unseated.tsx";
import "./lobby.css";

function TakenSeat({ visit, seat, holder }: { visit: Visit; seat: Seat; holder: SeatView }) {
  const [isOpen, setOpen] = useState(false);
  const tools = seatTools({ visit, seat, holder, onDone: () => setOpen(false) });
  const isHost = visit.online && holder.player === visit.view.hostPlayer;
  const player = { seat, name: holder.name, mine: visit.seats.includes(seat), presence: presenceOf(holder) };
  return (
    <li class="card seat-row">
      <PlayerTag player={player} note={holder.bot ? text.common.botLevels[holder.bot] : isHost && text.lobby.host}>
        {tools.length > 0 && (
          <button
            type="button"
            class="icon-button"
            aria-label={text.lobby.toolsFor(holder.name)}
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

function EmptySeat({ visit, seat, inTeams }: { visit: Visit; seat: Seat; inTeams: boolean }) {
  const { view, seats, may, offer } = visit;
  const [isAddingBot, setAddingBot] = useState(false);
  const [from] = seats;
  const mayAddBot = may("addBot", { seat });
  const moveHere = () => offer("swap", { player: view.seats[from ?? 0]?.player, to: seat });
  const sit = from === undefined ? offer("sit", { seat }) : inTeams && seats.length === 1 && moveHere();
  return (
    <li class="card seat-row empty row wrap">
      <span class="soft grow">{text.lobby.empty}</span>
      <OfferedButton look="quiet" onPress={sit}>
        {text.lobby.sit}
      </OfferedButton>
      {mayAddBot && (
        <button
          type="button"
          class="button quiet"
          aria-expanded={isAddingBot}
          onClick={() => setAddingBot(!isAddingBot)}
        >
          {text.lobby.addBot}
        </button>
      )}
      {mayAddBot && isAddingBot && (
        <fieldset class="bot-levels row" aria-label={text.lobby.botLevel}>
          {BOT_LEVELS.map((level) => (
            <Button
              key={level}
              look="grow"
              detail={text.lobby.botStyles[level]}
              onPress={offer("addBot", { level, seat })}
            >
              {text.common.botLevels[level]}
            </Button>
          ))}
        </fieldset>
      )}
    </li>
  );
}

function AddPlayer({ visit }: { visit: Visit }) {
  const [isOpen, setOpen] = useState(false);
  async function add(name: string) {
    const isDone = (await visit.table.send("addPlayer", { name })) === "done";
    setOpen(!isDone);
    return isDone;
  }
  return isOpen ? (
    <NameForm field="addPlayer" label={text.lobby.theirName} action={text.lobby.add} onName={add} />
  ) : (
    <Button look="quiet" onPress={() => setOpen(true)}>
      {text.lobby.addPlayer}
    </Button>
  );
}

/** The seats to list: each team's, or else the taken ones and a free one. */
function seatGroups(view: TableView): readonly (readonly Seat[])[] {
  const { teams, minSeats, maxSeats } = tableGame(view).setup;
  const spare = view.phase === "playing" || seatedCount(view) < view.seats.length ? 0 : 1;
  return teams.length > 0 ? teams : [range(Math.min(maxSeats, Math.max(minSeats, view.seats.length + spare)))];
}

export function Seating({ visit }: { visit: Visit }) {
  const { view, may, offer } = visit;
  const { teams } = tableGame(view).setup;
  const inTeams = teams.length > 0;
  const shuffle = seatedCount(view) > 1 && offer("shuffle", {});
  return (
    <>
      {seatGroups(view).map((group, team) => (
        <section
          key={team}
          class="seat-group stack tight"
          aria-label={inTeams ? text.common.team(team) : text.lobby.players}
        >
          <h2 class="row">
            {inTeams && <TeamIcon team={team} />}
            {inTeams ? text.common.team(team) : text.lobby.players}
          </h2>
          <ul class="stack tight">
            {group.map((seat) => {
              const holder = view.seats[seat];
              return holder?.name ? (
                <TakenSeat key={holder.player} visit={visit} seat={seat} holder={holder} />
              ) : (
                <EmptySeat key={seat} visit={visit} seat={seat} inTeams={inTeams} />
              );
            })}
          </ul>
        </section>
      ))}
      {(may("addPlayer") || shuffle) && (
        <div class="seat-extras row wrap spread">
          {may("addPlayer") && <AddPlayer visit={visit} />}
          <OfferedButton look="quiet" onPress={shuffle}>
            {inTeams ? text.lobby.shuffleTeams : text.lobby.shuffle}
          </OfferedButton>
        </div>
      )}
      <Waiting visit={visit} />
      <Audience visit={visit} />
      <Banned visit={visit} />
    </>
  );
}
