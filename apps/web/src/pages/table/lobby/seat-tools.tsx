import { range, type Seat } from "@dice-night/engine";
import { ANIMALS, COLOURS, type Mascot, type SeatView, seatedCount } from "@dice-night/protocol";
import { noteRenamed } from "../../../storage/owner.ts";
import { prefer } from "../../../storage/preferences.ts";
import { text } from "../../../text/index.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { NameForm, Select, Switch } from "../../../ui/controls/fields.tsx";
import { Avatar, paintOf } from "../../../ui/players/mascot.tsx";
import { playHere } from "../identity/lend.tsx";
import type { Visit } from "../visit.ts";
import { Ban } from "./unseated.tsx";
import "./seat-tools.css";

/** A player's colour and animal. What the device's owner chooses goes with them to the next table. */
function MascotChoice({ visit: { view, seats, offer }, holder }: { visit: Visit; holder: SeatView }) {
  const { player } = holder;
  const isOwners = view.seats[seats[0] ?? -1] === holder;
  const choose = (change: Partial<Mascot>) =>
    offer(
      "dress",
      { player, ...change },
      () => isOwners && prefer({ animal: holder.animal, colour: holder.colour, ...change }),
    );
  const isTaken = (animal: string) =>
    view.seats.some((other) => other.name && other !== holder && other.animal === animal);
  return (
    <>
      <fieldset class="swatches" aria-label={text.mascots.colour}>
        {COLOURS.map((colour) => (
          <button
            key={colour}
            type="button"
            aria-label={text.mascots.colours[colour]}
            aria-pressed={colour === holder.colour}
            onClick={choose({ colour })}
          >
            <span class="avatar" style={paintOf(colour)} />
          </button>
        ))}
      </fieldset>
      <fieldset class="swatches animals" aria-label={text.mascots.animal}>
        {ANIMALS.filter((animal) => !isTaken(animal)).map((animal) => (
          <button
            key={animal}
            type="button"
            aria-label={text.mascots.animals[animal]}
            aria-pressed={animal === holder.animal}
            onClick={choose({ animal })}
          >
            <Avatar mascot={{ animal, colour: holder.colour }} />
          </button>
        ))}
      </fieldset>
    </>
  );
}

interface SeatProps {
  visit: Visit;
  seat: Seat;
  holder: SeatView;
}

function SeatChoice({ visit: { view, setup, offer, close }, seat, holder: { player } }: SeatProps) {
  const { maxSeats, teams } = setup;
  const nameOf = (other: Seat) => {
    const team = teams.findIndex((seats) => seats.includes(other));
    return text.lobby.seatChoice(
      other,
      team < 0 ? undefined : text.common.team(team),
      other === seat ? "" : view.seats[other]?.name,
    );
  };
  const swap = (to: Seat) => offer("swap", { player, to }, close)?.();
  return <Select label={text.lobby.seat} value={seat} values={range(maxSeats)} nameOf={nameOf} onChange={swap} />;
}

function Rename({ visit: { table, seats, online, close }, holder: { player, name: initial } }: SeatProps) {
  async function rename(name: string) {
    if ((await table.send("rename", { name, player })) !== "done") return false;
    noteRenamed(initial, name, seats.length === 1);
    close();
    return true;
  }
  const field = `rename ${online?.code} ${player}`;
  return <NameForm field={field} label={text.lobby.name} action={text.common.save} initial={initial} onName={rename} />;
}

function SwapIn({ visit: { table, offer, close }, holder: { player } }: SeatProps) {
  const watchers = table.audience.value.filter(({ name }) => name);
  return (
    <Select
      label={text.lobby.swapIn}
      value=""
      values={["", ...watchers.map(({ person }) => person)]}
      nameOf={(chosen) => watchers.find(({ person }) => person === chosen)?.name ?? text.lobby.choose}
      onChange={(person) => offer("swapIn", { player, person }, close)?.()}
    />
  );
}

/** What this device may do to a seat. */
export function SeatTools(props: SeatProps) {
  const { visit, seat, holder } = props;
  const { table, view, info, setup, place, seats, online, may, offer, close } = visit;
  const { player, person, name, bot, standIn } = holder;
  const isOwn = seats.includes(seat);
  const isOthers = !isOwn && !bot;
  const tool = (label: string, onPress: (() => void) | false | undefined) =>
    onPress && (
      <Button key={label} onPress={onPress}>
        {label}
      </Button>
    );
  const tools = [
    may("dress", { player }) && <MascotChoice key="mascot" visit={visit} holder={holder} />,
    may("rename", { player }) && <Rename key="name" {...props} />,
    info.assists && !bot && may("assist", { player }) && (
      <Switch
        key="assist"
        label={text.lobby.assist}
        detail={text.lobby.assistDetail}
        on={holder.assisted}
        onChange={(on) => table.send("assist", { player, on })}
      />
    ),
    may("swap", { player }) && <SeatChoice key="seat" {...props} />,
    table.audience.value.some((watcher) => may("swapIn", { player, person: watcher.person })) && (
      <SwapIn key="swapIn" {...props} />
    ),
    tool(
      setup.teams.length > 0 ? text.lobby.shuffleTeams : text.lobby.shuffle,
      seatedCount(view) > 1 && offer("shuffle", {}, close),
    ),
    tool(text.invite.transferTitle, online && offer("transfer", { player })),
    tool(text.lobby.stand, offer("stand", { player }, close)),
    tool(text.play.nudge, isOthers && !standIn && offer("nudge", { player }, close)),
    tool(text.play.standIn, isOthers && offer("standIn", { player }, close)),
    tool(
      text.identity.playHere,
      person !== place.person && place.claim !== player && may("claim", { player }) && (() => playHere(visit, holder)),
    ),
    ...table.audience.value.map((watcher) =>
      tool(text.lobby.giveSeat(watcher.name), offer("giveSeat", { player, person: watcher.person }, close)),
    ),
    tool(text.lobby.remove, bot !== "" && offer("remove", { player })),
    tool(text.lobby.unseat, isOthers && offer("unseat", { player })),
    isOthers && may("remove", { person }) && <Ban key="ban" visit={visit} person={person} name={name} onDone={close} />,
  ].filter(Boolean);
  return tools.length > 0 ? tools : <p class="soft">{text.lobby.noTools}</p>;
}
