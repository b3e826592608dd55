import { useEffect, useState } from "preact/hooks";
import type { Table } from "../../connection/table.ts";
import { preferences } from "../../device/preferences.ts";
import { settings } from "../../text/lobby.ts";
import { chat, menu, play } from "../../text/table.ts";
import { IconButton } from "../../ui/button.tsx";
import { type Room, tableGame } from "./room.ts";
import "./top-bar.css";

function useUnread(table: Table, isChatOpen: boolean): number {
  const [unread, setUnread] = useState(0);
  useEffect(() => {
    if (isChatOpen) return setUnread(0);
    return table.listen(({ type }) => type === "chat" && preferences.peek().chat && setUnread((count) => count + 1));
  }, [table, isChatOpen]);
  return unread;
}

export function TopBar({ room, isChatOpen }: { room: Room; isChatOpen: boolean }) {
  const { table, view, game, open } = room;
  const unread = useUnread(table, isChatOpen);
  const notes = [view.coach && settings.coachOn, view.spectators > 0 && play.watchers(view.spectators)].filter(Boolean);
  const aside = <small class="soft clip">{notes.join(" · ")}</small>;
  return (
    <header class="top-bar">
      <button type="button" class="code-button" aria-label={play.invite(table.code)} onClick={() => open("invite")}>
        <span>{table.code}</span>
      </button>
      {game && view.phase !== "lobby" ? (
        <button type="button" class="progress" title={play.scores} aria-keyshortcuts="L" onClick={() => open("scores")}>
          <span class="clip">{game.hasEnded ? play.scores : game.ui.progress(game.scene)}</span>
          {notes.length > 0 || game.hasEnded ? aside : <small class="soft clip">{play.scores}</small>}
        </button>
      ) : (
        <p class="progress">
          <span class="clip">{tableGame(view).ui.game.name}</span>
          {aside}
        </p>
      )}
      <IconButton icon="help" label={play.help} keys="?" onPress={() => open("help")} />
      <IconButton icon="chat" label={unread > 0 ? chat.unread(unread) : chat.title} onPress={() => open("chat")}>
        {unread > 0 && <span class="unread" />}
      </IconButton>
      <IconButton icon="menu" label={menu.title} keys="M" onPress={() => open("menu")} />
    </header>
  );
}
