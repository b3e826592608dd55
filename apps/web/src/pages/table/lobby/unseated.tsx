import type { ServerMessages } from "@dice-night/protocol";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { text } from "../../../text/index.ts";
import { OfferedButton, SureButton } from "../../../ui/controls/button.tsx";
import type { Visit } from "../visit.ts";
import "./unseated.css";

interface BanProps {
  visit: Visit;
  person: string;
  name: string;
  onDone?(): void;
}

/** A ban hits a device, and so everyone who plays on it. */
export function Ban({ visit: { view, offer }, person, name, onDone }: BanProps) {
  const ban = offer("remove", { person }, onDone);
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

type Watcher = ServerMessages["audience"][number];

/** Those whom the host sees at the table without a seat. */
const watchersOf = ({ table, place, isHost }: Visit): Watcher[] =>
  isHost ? table.audience.value.filter(({ person }) => person !== place.person) : [];

/** The queue has only names, so one that two devices share tells neither. */
function queuedAs(visit: Visit, name: string): Watcher | undefined {
  const [watcher, namesake] = watchersOf(visit).filter((each) => each.waiting && each.name === name);
  return namesake ? undefined : watcher;
}

/** Those without a seat who get the next free ones, people on a shared phone among them. */
export function Waiting({ visit, offersBans }: { visit: Visit; offersBans?: boolean }) {
  const names = visit.table.waiting.value;
  if (names.length === 0) return null;
  return (
    <section class="stack tight" aria-label={text.lobby.nextToSit}>
      <h2>{text.lobby.nextToSit}</h2>
      <ol class="queue">
        {names.map((name, at) => {
          const watcher = offersBans && queuedAs(visit, name);
          return (
            <li key={watcher ? watcher.person : at} class={at + 1 === visit.place.queuePlace ? "clip own" : "clip"}>
              <bdi>{name}</bdi> {watcher && <Ban visit={visit} person={watcher.person} name={name} />}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

const LISTED_AT_FIRST = 2;

/** A stream can have a thousand watchers, and hundreds of bans. */
function FirstFew<Item>({
  title,
  items,
  rowOf,
}: {
  title: string;
  items: readonly Item[];
  rowOf(item: Item): ComponentChildren;
}) {
  const [showsAll, setShowsAll] = useState(false);
  if (items.length === 0) return null;
  // The button would take the room of one more row.
  const isCut = !showsAll && items.length > LISTED_AT_FIRST + 1;
  return (
    <section class="stack tight" aria-label={title}>
      <h2>{title}</h2>
      {(isCut ? items.slice(0, LISTED_AT_FIRST) : items).map(rowOf)}
      <OfferedButton onPress={isCut && (() => setShowsAll(true))}>{text.lobby.showAll(items.length)}</OfferedButton>
    </section>
  );
}

function Audience({ visit }: { visit: Visit }) {
  const queued = visit.table.waiting.value.map((name) => queuedAs(visit, name));
  const people = watchersOf(visit).filter((watcher) => !queued.includes(watcher));
  const rowOf = ({ person, name, waiting }: Watcher) => (
    <div key={person} class="row wrap">
      <p class="grow">
        <bdi>{name}</bdi> {waiting && <span class="soft">{text.lobby.wantsSeat}</span>}
      </p>
      <OfferedButton onPress={!waiting && visit.offer("admit", { person })}>{text.lobby.admit}</OfferedButton>
      <Ban visit={visit} person={person} name={name} />
    </div>
  );
  return <FirstFew title={text.lobby.audience} items={people} rowOf={rowOf} />;
}

function Banned({ visit: { table, isHost, offer } }: { visit: Visit }) {
  if (!isHost) return null;
  const rowOf = ({ person, names }: ServerMessages["bans"][number]) => (
    <div key={person} class="row">
      <p class="grow">{text.format.list(names.filter(Boolean)) || text.lobby.someone}</p>
      <OfferedButton onPress={offer("unban", { person })}>{text.lobby.unban}</OfferedButton>
    </div>
  );
  return <FirstFew title={text.lobby.banned} items={table.bans.value} rowOf={rowOf} />;
}

export const Unseated = ({ visit }: { visit: Visit }) => (
  <>
    <Waiting visit={visit} offersBans />
    <Audience visit={visit} />
    <Banned visit={visit} />
  </>
);
