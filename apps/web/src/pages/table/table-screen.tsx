import type { ServerMessages, TableView } from "@dice-night/protocol";
import { useState } from "preact/hooks";
import type { Table } from "../../connection/table.ts";
import { useLiveGame } from "../../show/live-game.ts";
import { common } from "../../text/common.ts";
import { Lobby } from "../lobby/lobby.tsx";
import { Result } from "../result/result.tsx";
import { useGameAlerts, useTableAlerts } from "./alerts.ts";
import { LinkNotice, Reactions } from "./overlays.tsx";
import { Play } from "./play.tsx";
import type { Room, SheetName } from "./room.ts";
import { Sheets } from "./sheets.tsx";
import { TopBar } from "./top-bar.tsx";
import "./table.css";

interface TableScreenProps {
  table: Table;
  view: TableView;
  you: ServerMessages["you"];
  joinIn(): void;
}

function Main({ room }: { room: Room }) {
  const { view, game } = room;
  if (view.phase === "lobby") return <Lobby room={room} />;
  if (game?.hasEnded) return <Result room={room} game={game} />;
  if (game) return <Play key={game.known.id} room={room} game={game} />;
  return (
    <main class="page centred">
      <h1 class="soft">{common.loading}</h1>
    </main>
  );
}

export function TableScreen({ table, view, you, joinIn }: TableScreenProps) {
  const [sheet, open] = useState<SheetName | null>(null);
  const game = useLiveGame(table);
  const room: Room = { table, view, seats: you.seats, isHost: you.host, game, open, joinIn };
  useTableAlerts(room);
  useGameAlerts(room);
  return (
    <div class="table-screen">
      <TopBar room={room} isChatOpen={sheet === "chat"} />
      <Main room={room} />
      <Sheets room={room} sheet={sheet} />
      <Reactions table={table} showsChat={sheet !== "chat"} />
      <LinkNotice table={table} />
    </div>
  );
}
