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

/** Those without a seat who get the next free ones, people on a shared phone among them. */
export function Waiting({ visit }: { visit: Visit }) {
  const names = visit.table.waiting.value;
  if (names.length === 0) return null;
  return (
    <section class="stack tight" aria-label={text.lobby.nextToSit}>
      <h2>{text.lobby.nextToSit}</h2>
      <ol class="queue">
        {names.map((name, at) => (
          <li key={at} class={at + 1 === visit.place.queuePlace ? "clip own" : "clip"}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** A stream can have a thousand. */
const LISTED_AT_FIRST = 50;

export function Audience({ visit }: { visit: Visit }) {
  const [listed, setListed] = useState(LISTED_AT_FIRST);
  const people = visit.table.audience.value.filter(({ person }) => person !== visit.place.person);
  if (!visit.isHost || people.length === 0) return null;
  return (
    <section class="stack tight" aria-label={text.lobby.audience}>
      <h2>{text.lobby.audience}</h2>
      {people.slice(0, listed).map(({ person, name, waiting }) => (
        <div key={person} class="row wrap">
          <p class="grow">
            <bdi>{name}</bdi> {waiting && <span class="soft">{text.lobby.wantsSeat}</span>}
          </p>
          <OfferedButton onPress={!waiting && visit.offer("admit", { person })}>{text.lobby.admit}</OfferedButton>
          <Ban visit={visit} person={person} name={name} />
        </div>
      ))}
      <OfferedButton onPress={people.length > listed && (() => setListed(Infinity))}>
        {text.lobby.showAll(people.length)}
      </OfferedButton>
    </section>
  );
}

export function Banned({ visit: { table, isHost, offer } }: { visit: Visit }) {
  if (!isHost || table.bans.value.length === 0) return null;
  return (
    <section class="stack tight" aria-label={text.lobby.banned}>
      <h2>{text.lobby.banned}</h2>
      {table.bans.value.map(({ person, names }) => (
        <div key={person} class="row">
          <p class="grow">{text.format.list(names.filter(Boolean)) || text.lobby.someone}</p>
          <OfferedButton onPress={offer("unban", { person })}>{text.lobby.unban}</OfferedButton>
        </div>
      ))}
    </section>
  );
}
