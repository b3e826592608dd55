import { type Claim, looksLike, type Named } from "@dice-night/protocol";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { playSound } from "../../../show/sound.ts";
import { text } from "../../../text/index.ts";
import { Button, OfferedButton } from "../../../ui/controls/button.tsx";
import { useRootClass } from "../../../ui/hooks.ts";
import { STRAY_TAP_MS, useArmed } from "../../../ui/input/double-tap.ts";
import { draftOf, setDraft } from "../../../ui/input/drafts.ts";
import { announce } from "../../../ui/layout/notices.tsx";
import { Sheet } from "../../../ui/layout/sheet.tsx";
import { startOffer } from "../lobby/start-button.tsx";
import type { Visit } from "../visit.ts";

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

function useChime(occasion: string): void {
  useEffect(() => playSound("turn"), [occasion]);
}

function ToAnswer({ visit: { table, place, offer }, claim }: { visit: Visit; claim: Claim }) {
  const { person, player } = claim;
  const [name, asker] = [table.shown(claim.playerName), table.shown(claim.name)];
  const words = text.identity;
  const isLent = asker !== "" && !looksLike(asker, name);
  useChime(person);
  return (
    <Request
      words={person === place.person ? words.onYours(name) : isLent ? words.onAnothers(name, asker) : words.onNew(name)}
    >
      <OfferedButton onPress={offer("decline", { person })}>{words.no}</OfferedButton>
      <OfferedButton look="primary" onPress={offer("giveSeat", { player, person })}>
        {words.agree}
      </OfferedButton>
    </Request>
  );
}

const Moved = ({ visit: { table, offer }, who: { player, name } }: { visit: Visit; who: Named }) => (
  <Request words={text.identity.moved(table.shown(name))}>
    <OfferedButton onPress={offer("answerMove", { player, undo: false })}>{text.identity.leaveThere}</OfferedButton>
    <OfferedButton look="primary" onPress={offer("answerMove", { player, undo: true })}>
      {text.identity.undo}
    </OfferedButton>
  </Request>
);

function AskedToStart({ visit }: { visit: Visit }) {
  const { view, offer } = visit;
  useChime(view.startAskedBy);
  return (
    <Request words={text.requests.asksToHost(view.startAskedBy)}>
      <OfferedButton onPress={offer("decline", {})}>{text.requests.stayHost}</OfferedButton>
      <OfferedButton look="primary" onPress={startOffer(visit)}>
        {text.requests.startNow}
      </OfferedButton>
    </Request>
  );
}

const questionOf = (code: string | undefined, player: string) => `asked ${code} ${player}`;

function OwnClaim({ visit: { table, view, place, online, offer } }: { visit: Visit }) {
  // Whoever is turned down is not asked the same again.
  useEffect(() => setDraft(questionOf(online?.code, place.claim), ""), [place.claim]);
  const isHostHere = view.seats.some(({ host, connected }) => host && connected);
  const mayTakeOver = place.heir && !isHostHere && !view.startAskedBy && !view.slow;
  const words = view.startAskedBy ? text.requests.asked(view.hostName, view.startAskedBy) : undefined;
  return (
    <Request words={words ?? text.identity.waiting(table.shown(place.claimName ?? ""))}>
      <OfferedButton onPress={offer("claim", {})}>{text.common.cancel}</OfferedButton>
      <OfferedButton onPress={mayTakeOver && offer("askToStart", {})}>{text.requests.takeOver}</OfferedButton>
    </Request>
  );
}

/** For someone who comes under the name of a player who is away. */
function IsThisYou({ visit: { table, online, offer }, namesake }: { visit: Visit; namesake: Named }) {
  const question = questionOf(online?.code, namesake.player);
  const answered = () => setDraft(question, "");
  const claim = offer("claim", { player: namesake.player }, answered);
  if (!claim || draftOf(question) !== undefined) return null;
  return (
    <Sheet title={text.identity.isThisYou} onClose={answered}>
      <p>{text.identity.namesake(table.shown(namesake.name))}</p>
      <Button look="large primary" onPress={claim}>
        {text.identity.itIsMe}
      </Button>
      <Button onPress={offer("sit", {}, answered) ?? answered}>{text.identity.someoneElse}</Button>
    </Sheet>
  );
}

/** What waits for this device's answer, or for another's to it, one thing at a time. */
export function Requests({ visit, mayAsk }: { visit: Visit; mayAsk: boolean }) {
  const { view, place, isHost } = visit;
  const [[claim] = [], [moved] = []] = [place.answers, place.moved];
  if (moved) return <Moved key={moved.player} visit={visit} who={moved} />;
  if (claim) return <ToAnswer key={claim.person} visit={visit} claim={claim} />;
  if (isHost && view.startAskedBy) return <AskedToStart visit={visit} />;
  if (place.claim) return <OwnClaim visit={visit} />;
  return mayAsk && place.namesake && <IsThisYou visit={visit} namesake={place.namesake} />;
}
