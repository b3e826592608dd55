import type { ServerMessages } from "@dice-night/protocol";
import { useEffect, useState } from "preact/hooks";
import type { TableClient } from "../../channel/table-client.ts";
import { preferences } from "../../storage/preferences.ts";
import { text } from "../../text/index.ts";
import { useLasted } from "../../ui/hooks.ts";
import { announce, toast, withdrawChat } from "../../ui/layout/notices.tsx";
import "./overlays.css";

/** A break shorter than this mends itself unnoticed. */
const NOTICE_AFTER_MS = 700;
const REACTION_MS = 2500;
const REACTIONS_SHOWN = 12;

export function ConnectionNotice({ table }: { table: TableClient }) {
  const online = table.channel.online.value;
  const isDown = useLasted(NOTICE_AFTER_MS, online) && !online;
  return (
    <div class="connection-notice" role="status">
      {isDown && <p>{text.entry.reconnecting}</p>}
    </div>
  );
}

type Reaction = ServerMessages["react"] & { id: number };

let lastId = 0;

interface ReactionsProps {
  table: TableClient;
  /** Other people's lines pop up too. */
  showsChat: boolean;
  /** Nothing that a watcher typed is shown, since there are endless ways to spell out a hidden code. */
  isPlayersOnly?: boolean;
}

/** Reactions float up the table's edge. */
export function Reactions({ table, showsChat, isPlayersOnly }: ReactionsProps) {
  const [reactions, setReactions] = useState<readonly Reaction[]>([]);
  useEffect(
    () =>
      table.listen(({ type, payload }) => {
        // The log is sent anew when a ban has taken lines out of it.
        if (type === "chatLog") {
          withdrawChat();
          setReactions([]);
        }
        if (!preferences.peek().chat || (type !== "chat" && type !== "react")) return;
        const isShown = !isPlayersOnly || table.view.peek()?.seats.some(({ person }) => person === payload.person);
        const name = isShown ? table.shown(payload.name) : "";
        if (type === "chat") {
          const isNews = isShown && payload.person !== table.place.peek()?.person;
          const line = text.chat.line(payload.team ? text.chat.toTeam(name) : name, table.shown(payload.text));
          if (isNews && showsChat) toast(line, true);
          else if (isNews) announce(line);
          return;
        }
        const reaction = { ...payload, name, id: ++lastId };
        announce(name ? text.chat.line(name, payload.emoji) : payload.emoji);
        setReactions((shown) => [...shown, reaction].slice(-REACTIONS_SHOWN));
        setTimeout(() => setReactions((shown) => shown.filter((other) => other !== reaction)), REACTION_MS);
      }),
    [table, showsChat, isPlayersOnly],
  );
  return (
    <div class="reactions" aria-hidden="true">
      {reactions.map(({ id, emoji, name }) => (
        <p key={id} style={{ "--across": ((id * 3) % 7) / 7 }}>
          {emoji}
          <small class="clip">{name}</small>
        </p>
      ))}
    </div>
  );
}
