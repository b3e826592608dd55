import type { ServerMessages } from "@dice-night/protocol";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { titleOf } from "../../games/index.ts";
import { invite, lobby } from "../../text/lobby.ts";
import { chat, menu, play } from "../../text/table.ts";
import { Qr } from "../../ui/qr.tsx";
import { Log, ScoreSheet } from "../../ui/score-sheet.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { Invite, ShareLink, useShareOrigin } from "../lobby/invite.tsx";
import { Seating } from "../lobby/seating.tsx";
import { Standings } from "../result/standings.tsx";
import { Definitions, HowToPlay } from "../rules/how-to-play.tsx";
import { transferLink } from "./arrival.ts";
import { Chat } from "./chat.tsx";
import { Menu } from "./menu.tsx";
import { type Room, type SheetName, tableGame } from "./room.ts";

type Transfer = ServerMessages["transfer"];

function TransferSheet({ code, transfer, onClose }: { code: string; transfer: Transfer; onClose(): void }) {
  const link = transferLink(useShareOrigin(), code, transfer.key);
  return (
    <Sheet title={invite.transferTitle} onClose={onClose}>
      <p>{invite.transferHow(Math.ceil(transfer.expiresInMs / 60_000))}</p>
      <Qr link={link} label={invite.transferQr} large />
      <ShareLink link={link} />
    </Sheet>
  );
}

function contentOf(room: Room, sheet: SheetName): [title: string, ...body: ComponentChildren[]] {
  const { table, view, game } = room;
  const { ui, rules } = tableGame(view);
  switch (sheet) {
    case "invite":
      return [invite.title, <Invite key="invite" code={table.code} />];
    case "players":
      return [
        lobby.players,
        <Seating key="seats" room={room} />,
        <Standings key="night" standings={table.standings.value} />,
      ];
    case "scores":
      return [play.scores, game && <ScoreSheet key="sheet" {...game} />, game && <Log key="log" {...game} />];
    case "chat":
      return [chat.title, <Chat key="chat" table={table} onReacted={() => room.open(null)} />];
    case "menu":
      return [menu.title, <Menu key="menu" room={room} />];
    case "help":
      return [
        titleOf(ui, rules),
        <HowToPlay key="rules" ui={ui} rules={rules} />,
        <Definitions key="keys" title={play.keys} entries={[...ui.keys, ...play.tableKeys]} />,
      ];
  }
}

export function Sheets({ room, sheet }: { room: Room; sheet: SheetName | null }) {
  const { table, open } = room;
  const [transfer, setTransfer] = useState<Transfer | null>(null);
  useEffect(
    () =>
      table.listen(({ type, payload }) => {
        if (type === "you") setTransfer(null);
        if (type !== "transfer") return;
        setTransfer(payload);
        open(null);
      }),
    [table],
  );

  if (transfer) return <TransferSheet code={table.code} transfer={transfer} onClose={() => setTransfer(null)} />;
  if (!sheet) return null;
  const [title, ...body] = contentOf(room, sheet);
  return (
    <Sheet title={title} onClose={() => open(null)}>
      {body}
    </Sheet>
  );
}
