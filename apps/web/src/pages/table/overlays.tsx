import type { ServerMessages } from "@dice-night/protocol";
import { useEffect, useState } from "preact/hooks";
import type { TableClient } from "../../channel/table-client.ts";
import { preferences } from "../../device/preferences.ts";
import { text } from "../../text/index.ts";
import { useLasted } from "../../ui/hooks.ts";
import { announce, toast } from "../../ui/notices.tsx";

/** A break shorter than this mends itself unnoticed. */
const NOTICE_AFTER_MS = 700;
const REACTION_MS = 2500;
const REACTIONS_SHOWN = 12;

export function LinkNotice({ table }: { table: TableClient }) {
  const online = table.channel.online.value;
  const isDown = useLasted(NOTICE_AFTER_MS, String(online)) && !online;
  return (
    <div class="link-notice" role="status">
      {isDown && <p>{text.entry.reconnecting}</p>}
    </div>
  );
}

type Reaction = ServerMessages["react"] & { id: number };

let lastId = 0;

/** Reactions float over the table, and with `showsChat` other people's lines pop up too. */
export function Reactions({ table, showsChat }: { table: TableClient; showsChat: boolean }) {
  const [reactions, setReactions] = useState<readonly Reaction[]>([]);
  useEffect(
    () =>
      table.listen(({ type, payload }) => {
        if (!preferences.peek().chat) return;
        if (type === "chat" && payload.person !== table.place.peek()?.person) {
          (showsChat ? toast : announce)(text.chat.line(payload.name, payload.text));
        }
        if (type !== "react") return;
        const reaction = { ...payload, id: ++lastId };
        announce(text.chat.line(payload.name, payload.emoji));
        setReactions((shown) => [...shown, reaction].slice(-REACTIONS_SHOWN));
        setTimeout(() => setReactions((shown) => shown.filter((other) => other !== reaction)), REACTION_MS);
      }),
    [table, showsChat],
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
