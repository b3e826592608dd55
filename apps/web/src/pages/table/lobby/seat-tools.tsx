import { range, type Seat } from "@dice-night/engine";
import type { SeatView } from "@dice-night/protocol";
import { prefer } from "../../../device/preferences.ts";
import { text } from "../../../text/index.ts";
import { Button, SureButton } from "../../../ui/button.tsx";
import { NameForm, Select } from "../../../ui/fields.tsx";
import { tableGame, type Visit } from "../visit.ts";

interface SeatProps {
  visit: Visit;
  seat: Seat;
  holder: SeatView;
  /** Called when the tools have done their job. */
  onDone(): void;
}

function SeatChoice({ visit: { view, offer }, seat, holder: { player }, onDone }: SeatProps) {
  const { maxSeats, teams } = tableGame(view).setup;
  const nameOf = (other: Seat) => {
    const team = teams.findIndex((seats) => seats.includes(other));
    return text.lobby.seatChoice(
      other,
      team < 0 ? undefined : text.common.team(team),
      other === seat ? "" : view.seats[other]?.name,
    );
  };
  const swap = (to: Seat) => offer("swap", { player, to }, onDone)?.();
  return <Select label={text.lobby.seat} value={seat} values={range(maxSeats)} nameOf={nameOf} onChange={swap} />;
}

function Rename({ visit: { table, seats, online }, holder: { player, name: initial }, onDone }: SeatProps) {
  async function rename(name: string) {
    if ((await table.send("rename", { name, player })) !== "done") return false;
    if (seats.length === 1) prefer({ name });
    onDone();
    return true;
  }
  const field = `rename ${online?.code} ${player}`;
  return <NameForm field={field} label={text.lobby.name} action={text.common.save} initial={initial} onName={rename} />;
}

function SwapIn({ visit: { table, offer }, holder: { player }, onDone }: SeatProps) {
  const watchers = table.audience.value.filter(({ name }) => name);
  return (
    <Select
      label={text.lobby.swapIn}
      value=""
      values={["", ...watchers.map(({ person }) => person)]}
      nameOf={(chosen) => watchers.find(({ person }) => person === chosen)?.name ?? text.lobby.choose}
      onChange={(person) => offer("swapIn", { player, person }, onDone)?.()}
    />
  );
}

/** A ban hits a device, and so everyone who plays on it. */
export function Ban({ visit: { view, offer }, person, name }: { visit: Visit; person: string; name: string }) {
  const ban = offer("remove", { person });
  const others = view.seats.flatMap((seat) => (seat.person === person && seat.name !== name ? seat.name : []));
  return (
    ban && (
      <SureButton
        label={text.lobby.ban}
        sure={text.lobby.banSure(name)}
        detail={text.lobby.banHits(others)}
        onPress={ban}
      />
    )
  );
}

/** What this device may do to a seat; empty where it may do nothing. */
export function seatTools(props: SeatProps) {
  const { visit, seat, holder, onDone } = props;
  const { table, place, seats, online, may, offer } = visit;
  const { player, person, name, bot, standIn } = holder;
  const isOwn = seats.includes(seat);
  const isOthers = !isOwn && !bot;
  const tool = (label: string, onPress: (() => void) | false | undefined) =>
    onPress && (
      <Button key={label} onPress={onPress}>
        {label}
      </Button>
    );
  return [
    may("swap", { player }) && <SeatChoice key="seat" {...props} />,
    table.audience.value.some((watcher) => may("swapIn", { player, person: watcher.person })) && (
      <SwapIn key="swapIn" {...props} />
    ),
    may("rename", { player }) && <Rename key="name" {...props} />,
    tool(text.invite.transferTitle, online && offer("transfer", { player })),
    tool(text.lobby.stand, offer("stand", { player }, onDone)),
    tool(text.play.nudge, isOthers && !standIn && offer("nudge", { player })),
    tool(text.play.standIn, isOthers && offer("standIn", { player })),
    tool(text.lobby.claim, person !== place.person && place.claim !== player && offer("claim", { player }, onDone)),
    ...table.audience.value.map((watcher) =>
      tool(text.lobby.giveSeat(watcher.name), offer("giveSeat", { player, person: watcher.person }, onDone)),
    ),
    tool(text.lobby.remove, bot !== "" && offer("remove", { player })),
    tool(text.lobby.unseat, isOthers && offer("unseat", { player })),
    isOthers && may("remove", { person }) && <Ban key="ban" visit={visit} person={person} name={name} />,
  ].filter(Boolean);
}
