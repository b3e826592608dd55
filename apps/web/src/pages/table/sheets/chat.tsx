import { LIMITS, textFault } from "@dice-night/protocol";
import { useState } from "preact/hooks";
import { prefer, preferences } from "../../../storage/preferences.ts";
import { text } from "../../../text/index.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Switch } from "../../../ui/controls/fields.tsx";
import { Form } from "../../../ui/controls/form.tsx";
import { useRootClass } from "../../../ui/hooks.ts";
import { draftOf, setDraft } from "../../../ui/input/drafts.ts";
import { Scroller } from "../../../ui/layout/sheet.tsx";
import { TeamIcon } from "../../../ui/players/team.tsx";
import { ReactionButtons } from "../play/reaction-buttons.tsx";
import type { Visit } from "../visit.ts";
import "./chat.css";

/** The team that this device plays for, with a partner on another. */
function teamWithPartner({ view, setup, seats }: Visit): number | undefined {
  const team = setup.teams.findIndex(
    (members) =>
      seats.length === 1 &&
      members.some((seat) => seats.includes(seat)) &&
      members.some((seat) => !seats.includes(seat) && view.seats[seat]?.person),
  );
  return team < 0 ? undefined : team;
}

/** What was typed for the team stays a draft for the team. */
function MessageForm({ visit }: { visit: Visit }) {
  const { table, online } = visit;
  const ownTeam = teamWithPartner(visit);
  const [wantsTeam, setWantsTeam] = useState(false);
  const team = wantsTeam && ownTeam !== undefined;
  const field = `${team ? "team chat" : "chat"} ${online?.code}`;
  const label = team ? text.chat.teamMessage : text.chat.message;
  const typed = draftOf(field) ?? "";

  async function send() {
    if (textFault(typed, LIMITS.chatLength) === "blank") return;
    setDraft(field, undefined);
    if ((await table.send("chat", { text: typed, team })) !== "done")
      setDraft(field, `${typed} ${draftOf(field) ?? ""}`.trim());
  }

  return (
    <Form look="row" onSubmit={send}>
      {ownTeam !== undefined && (
        <button type="button" class="chip team-choice" aria-pressed={team} onClick={() => setWantsTeam(!team)}>
          <TeamIcon team={ownTeam} /> <small>{text.chat.team}</small>
        </button>
      )}
      <input
        class="input grow"
        aria-label={label}
        placeholder={label}
        autocomplete="off"
        enterkeyhint="send"
        maxLength={LIMITS.chatLength}
        value={typed}
        onInput={({ currentTarget }) => setDraft(field, currentTarget.value)}
      />
      <button type="submit" class="button primary">
        {text.chat.send}
      </button>
    </Form>
  );
}

/** A line's id follows the date. */
const dayOf = (id: number): string => new Date(id).toDateString();

function Conversation({ visit }: { visit: Visit }) {
  const { table, view, place, online, may } = visit;
  const isOn = preferences.value.chat;
  const lines = isOn ? table.chat.value : [];
  const unsent = table.outbox.pending("chat");
  return (
    <>
      <Scroller class="chat-lines" label={text.chat.messages}>
        <div class="stack tight">
          {lines.length + unsent.length === 0 && <p class="soft">{isOn ? text.chat.empty : text.chat.muted}</p>}
          {lines.map(({ id, name, team, text: said }, at) => (
            <p key={id}>
              {dayOf(id) !== dayOf(lines[at - 1]?.id ?? Date.now()) && (
                <small class="soft line">{text.format.day(id)}</small>
              )}
              <bdi class="speaker">{team ? text.chat.toTeam(table.shown(name)) : table.shown(name)}</bdi>{" "}
              <bdi>{table.shown(said)}</bdi>
            </p>
          ))}
          {unsent.map((line, index) => (
            <p key={`unsent ${index}`} class="soft">
              <em>{text.chat.sending}</em> <bdi>{line.text}</bdi>
            </p>
          ))}
        </div>
      </Scroller>
      {isOn && may("chat") && <MessageForm visit={visit} />}
      {!may("chat") && view.chat !== "everyone" && <p class="soft">{text.chat.closed[view.chat]}</p>}
      {isOn && place.watchOnly && view.chat === "everyone" && (
        <Button onPress={online?.joinIn}>{text.chat.joinToWrite}</Button>
      )}
    </>
  );
}

export const ChatSwitch = () => (
  <Switch label={text.chat.show} on={preferences.value.chat} onChange={(on) => prefer({ chat: on })} />
);

export const Chat = ({ visit }: { visit: Visit }) => (
  <>
    <Conversation visit={visit} />
    <ReactionButtons visit={visit} onSent={visit.close} />
    <ChatSwitch />
  </>
);

/** The chat during a game, which goes on beside it. */
export function DockedChat({ visit }: { visit: Visit }) {
  useRootClass("chatting");
  return (
    <section class="chat docked card stack" aria-label={text.chat.title}>
      <Conversation visit={visit} />
      {preferences.value.chat ? <ReactionButtons visit={visit} /> : <ChatSwitch />}
    </section>
  );
}
