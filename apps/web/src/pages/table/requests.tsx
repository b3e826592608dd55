import { namesakeOf } from "@dice-night/protocol";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { playSound } from "../../show/sound.ts";
import { text } from "../../text/index.ts";
import { Button, OfferedButton } from "../../ui/controls/button.tsx";
import { useRootClass } from "../../ui/hooks.ts";
import { STRAY_TAP_MS, useArmed } from "../../ui/input/double-tap.ts";
import { draftOf, setDraft } from "../../ui/input/drafts.ts";
import { announce } from "../../ui/layout/notices.tsx";
import { Sheet } from "../../ui/layout/sheet.tsx";
import type { Visit } from "./visit.ts";

function Request({ words, children }: { words: string; children: ComponentChildren }) {
  const isArmed = useArmed(words, STRAY_TAP_MS);
  useEffect(() => announce(words), [words]);
  useRootClass("with-request");
  return (
    <aside class={isArmed ? "request row wrap" : "request row wrap unarmed"} aria-label={text.requests.title}>
      <p>{words}</p>
      <div class="row">{children}</div>
    </aside>
  );
}

function ForHost({ visit: { table, view, offer } }: { visit: Visit }) {
  const [claim] = table.claims.value;
  const claimed = view.seats.find(({ player }) => player === claim?.player);
  const occasion = claim?.person ?? view.startAskedBy;
  useEffect(() => void (occasion && playSound("turn")), [occasion]);
  if (claim && claimed) {
    const { person, player, name } = claim;
    return (
      <Request key={person} words={text.requests.claims(name, claimed.name)}>
        <OfferedButton onPress={offer("decline", { person })}>{text.requests.no}</OfferedButton>
        <OfferedButton look="primary" onPress={offer("giveSeat", { player, person })}>
          {text.requests.handOver}
        </OfferedButton>
      </Request>
    );
  }
  if (!view.startAskedBy) return null;
  return (
    <Request words={text.requests.asksToHost(view.startAskedBy)}>
      <OfferedButton onPress={offer("decline", {})}>{text.requests.stayHost}</OfferedButton>
      <OfferedButton look="primary" onPress={offer("start", { fill: true })}>
        {text.requests.startNow}
      </OfferedButton>
    </Request>
  );
}

function OwnClaim({ visit: { view, place, offer } }: { visit: Visit }) {
  const claimed = view.seats.find(({ name, player }) => name && player === place.claim);
  if (!claimed) return null;
  const isHostHere = view.seats.some(({ host, connected }) => host && connected);
  const words = view.startAskedBy ? text.requests.asked(view.hostName, view.startAskedBy) : undefined;
  return (
    <Request words={words ?? text.requests.claimed(view.hostName, claimed.name)}>
      <OfferedButton onPress={offer("claim", {})}>{text.common.cancel}</OfferedButton>
      <OfferedButton onPress={place.heir && !isHostHere && !view.startAskedBy && offer("askToStart", {})}>
        {text.requests.takeOver}
      </OfferedButton>
    </Request>
  );
}

/** What waits for the host's answer, one thing at a time. */
export const Requests = ({ visit }: { visit: Visit }) =>
  visit.isHost ? <ForHost visit={visit} /> : <OwnClaim visit={visit} />;

/** For someone who comes under the name of a player whose device is gone. */
export function IsThisYou({ visit: { view, place, online, offer } }: { visit: Visit }) {
  const namesake = place.claim || place.waiting ? undefined : namesakeOf(view, place);
  const question = `asked ${online?.code} ${namesake?.player}`;
  const answered = () => setDraft(question, "");
  const claim = namesake && offer("claim", { player: namesake.player }, answered);
  if (!claim || draftOf(question) !== undefined) return null;
  return (
    <Sheet title={text.requests.isThisYou} onClose={answered}>
      <p>{text.requests.namesake(namesake.name)}</p>
      <Button look="large primary" onPress={claim}>
        {text.requests.itIsMe}
      </Button>
      <Button onPress={offer("sit", {}, answered) ?? answered}>{text.requests.someoneElse}</Button>
    </Sheet>
  );
}
