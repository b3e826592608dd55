import { itemAt, teamOf } from "@dice-night/engine";
import { LIMITS, REACTIONS, textFault } from "@dice-night/protocol";
import { useState } from "preact/hooks";
import { prefer, preferences } from "../../../storage/preferences.ts";
import { text } from "../../../text/index.ts";
import { Button, Chip } from "../../../ui/controls/button.tsx";
import { Switch } from "../../../ui/controls/fields.tsx";
import { Form } from "../../../ui/controls/form.tsx";
import { draftOf, setDraft } from "../../../ui/input/drafts.ts";
import { Scroller } from "../../../ui/layout/sheet.tsx";
import type { Visit } from "../visit.ts";
import "./chat.css";

export const ReactionButtons = ({ visit, onSent }: { visit: Visit; onSent?(): void }) =>
  preferences.value.chat &&
  visit.online &&
  visit.may("react") && (
    <div class="reaction-buttons row spread">
      {REACTIONS.map((emoji) => (
        <button key={emoji} type="button" class="icon-button" onClick={visit.offer("react", { emoji }, onSent)}>
          {emoji}
        </button>
      ))}
    </div>
  );

/** Whether this device plays for one team, with a partner on another. */
function hasPartner({ view, setup, seats }: Visit): boolean {
  const side = seats.length === 1 ? teamOf(setup, itemAt(seats, 0)) : [];
  return side.some((mate) => !seats.includes(mate) && view.seats[mate]?.person);
}

/** What was typed for the team stays a draft for the team. */
function MessageForm({ visit: { table, online }, team }: { visit: Visit; team: boolean }) {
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

export function Chat({ visit }: { visit: Visit }) {
  const { table, view, may, close } = visit;
  const isOn = preferences.value.chat;
  const lines = isOn ? table.chat.value : [];
  const [wantsTeam, setWantsTeam] = useState(false);
  const team = wantsTeam && hasPartner(visit);
  const unsent = table.outbox.pending("chat");
  return (
    <>
      <Scroller class="chat-lines" label={text.chat.messages}>
        <div class="stack tight">
          {lines.length + unsent.length === 0 && <p class="soft">{isOn ? text.chat.empty : text.chat.muted}</p>}
          {lines.map((line) => (
            <p key={line.id}>
              <bdi class="speaker">{line.team ? text.chat.toTeam(table.shown(line.name)) : table.shown(line.name)}</bdi>{" "}
              <bdi>{table.shown(line.text)}</bdi>
            </p>
          ))}
          {unsent.map((line, index) => (
            <p key={`unsent ${index}`} class="soft">
              <em>{text.chat.sending}</em> <bdi>{line.text}</bdi>
            </p>
          ))}
        </div>
      </Scroller>
      {isOn && may("chat") && hasPartner(visit) && (
        <div class="row">
          <Chip on={!team} onPress={() => setWantsTeam(false)}>
            {text.chat.everyone}
          </Chip>
          <Chip on={team} onPress={() => setWantsTeam(true)}>
            {text.chat.team}
          </Chip>
        </div>
      )}
      {isOn && may("chat") && <MessageForm visit={visit} team={team} />}
      {!may("chat") && view.chat !== "everyone" && <p class="soft">{text.chat.closed[view.chat]}</p>}
      {isOn && visit.place.watchOnly && view.chat === "everyone" && (
        <Button onPress={visit.online?.joinIn}>{text.chat.joinToWrite}</Button>
      )}
      <ReactionButtons visit={visit} onSent={close} />
      <Switch label={text.chat.show} on={isOn} onChange={(on) => prefer({ chat: on })} />
    </>
  );
}
