import { seatedCount } from "@dice-night/protocol";
import { useEffect, useState } from "preact/hooks";
import type { TableClient } from "../../channel/table-client.ts";
import { personalBest } from "../../storage/bests.ts";
import { preferences } from "../../storage/preferences.ts";
import { text } from "../../text/index.ts";
import { IconButton } from "../../ui/controls/button.tsx";
import { HomeLink } from "../../ui/layout/page.tsx";
import { shownCode, tabAt, type Visit } from "./visit.ts";
import "./top-bar.css";

function useUnread(table: TableClient, isChatOpen: boolean): number {
  const [unread, setUnread] = useState(0);
  useEffect(() => {
    if (isChatOpen) return setUnread(0);
    return table.listen(({ type }) => type === "chat" && preferences.peek().chat && setUnread((count) => count + 1));
  }, [table, isChatOpen]);
  return unread;
}

/** The way to more players: the code of a table on the server, or the set-up of one on this device. */
function Corner({ visit: { view, game, online, open, may, offer } }: { visit: Visit }) {
  if (online) {
    const code = shownCode(view, online.code);
    return (
      <button
        type="button"
        class="code-button"
        aria-label={view.codeHidden ? text.play.invitePeople : text.play.invite(code)}
        onClick={() => open("invite")}
      >
        <span translate={false}>{code}</span>
      </button>
    );
  }
  if (view.phase === "lobby" || !(may("toLobby") || may("abandon"))) return <HomeLink />;
  const isBegun = game?.known.steps.some(({ move }) => !move.by);
  const setUp = offer("toLobby", {}) ?? (isBegun ? () => open("setUp") : offer("abandon", {}));
  return (
    <button type="button" class="code-button plain" onClick={setUp}>
      <span>{text.play.setUp}</span>
    </button>
  );
}

/** The result to beat, for someone who has the device to themselves. */
function bestNote({ view, info, rules, setup, seats, game }: Visit): string | undefined {
  const [seat = 0] = seats;
  if (!game || game.hasEnded || view.phase === "lobby" || seats.length !== 1 || setup.unit === "points")
    return undefined;
  const kept = personalBest(info.game, rules, view.seats[seat]?.name ?? "");
  return kept && text.play.best({ value: kept.best.score, unit: setup.unit });
}

export function TopBar({ visit, isChatOpen, onChat }: { visit: Visit; isChatOpen: boolean; onChat(): void }) {
  const { table, view, game, online, open } = visit;
  const unread = useUnread(table, isChatOpen);
  const watchers = view.spectators - view.screens;
  const notes = [
    view.phase === "lobby" && seatedCount(view) > 1 && text.play.atTable(seatedCount(view)),
    visit.playedFor ?? bestNote(visit),
    view.coach && text.inForce.coachOn,
    watchers > 0 && online && text.play.watchers(watchers),
  ].filter(Boolean);
  const aside = <small class="soft clip">{notes.join(" · ")}</small>;
  return (
    <header class="top-bar">
      <Corner visit={visit} />
      {game && view.phase !== "lobby" && !tabAt(visit) ? (
        <button
          type="button"
          class="progress"
          title={text.play.scores}
          aria-keyshortcuts="L"
          onClick={() => open("scores")}
        >
          <span class="clip">{game.hasEnded ? text.play.scores : game.ui.progress(game.scene)}</span>
          {notes.length > 0 || game.hasEnded ? aside : <small class="soft clip">{text.play.scores}</small>}
        </button>
      ) : (
        <p class="progress">
          <span class="clip">{view.tableName || visit.info.words().name}</span>
          {aside}
        </p>
      )}
      <IconButton icon="help" label={text.play.help} keys="?" onPress={() => open("help")} />
      {online && (
        <IconButton
          icon="chat"
          label={unread > 0 ? text.chat.unread(unread) : text.chat.title}
          isExpanded={isChatOpen}
          onPress={onChat}
        >
          {unread > 0 && <span class="unread" />}
        </IconButton>
      )}
      <IconButton icon="menu" label={text.play.menu} keys="M" onPress={() => open("menu")} />
    </header>
  );
}
