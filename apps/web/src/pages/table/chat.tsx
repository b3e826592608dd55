import { LIMITS, REACTIONS, textFault } from "@dice-night/protocol";
import { useState } from "preact/hooks";
import type { Table } from "../../connection/table.ts";
import { prefer, preferences } from "../../device/preferences.ts";
import { chat } from "../../text/table.ts";
import { Switch } from "../../ui/fields.tsx";
import { Scroller } from "../../ui/sheet.tsx";
import "./chat.css";

export const ReactionButtons = ({ table, onSent }: { table: Table; onSent?(): void }) =>
  preferences.value.chat && (
    <div class="reaction-buttons row spread">
      {REACTIONS.map((emoji) => (
        <button
          key={emoji}
          type="button"
          class="icon-button"
          onClick={() => table.send("react", { emoji }) && onSent?.()}
        >
          {emoji}
        </button>
      ))}
    </div>
  );

function MessageForm({ table }: { table: Table }) {
  const [text, setText] = useState("");
  return (
    <form
      class="row"
      onSubmit={(event) => {
        event.preventDefault();
        if (textFault(text, LIMITS.chatLength) !== "blank" && table.send("chat", { text })) setText("");
      }}
    >
      <input
        class="input grow"
        aria-label={chat.message}
        placeholder={chat.message}
        autocomplete="off"
        enterkeyhint="send"
        maxLength={LIMITS.chatLength}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <button type="submit" class="button primary">
        {chat.send}
      </button>
    </form>
  );
}

export function Chat({ table, onReacted }: { table: Table; onReacted(): void }) {
  const isOn = preferences.value.chat;
  const lines = isOn ? table.chat.value : [];
  return (
    <>
      <Scroller class="chat-lines" label={chat.messages}>
        <div class="stack tight">
          {lines.length === 0 && <p class="soft">{isOn ? chat.empty : chat.muted}</p>}
          {lines.map(({ id, name, text }) => (
            <p key={id}>
              <bdi class="speaker">{name}</bdi> <bdi>{text}</bdi>
            </p>
          ))}
        </div>
      </Scroller>
      {isOn && !table.watchOnly && <MessageForm table={table} />}
      {!table.watchOnly && <ReactionButtons table={table} onSent={onReacted} />}
      <Switch label={chat.show} on={isOn} onChange={(on) => prefer({ chat: on })} />
    </>
  );
}
