import type { ServerMessages } from "@dice-night/protocol";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Differences } from "../../games/differences.tsx";
import { titleOf } from "../../games/house-rules.ts";
import { Definitions, HowToPlay } from "../../games/how-to-play.tsx";
import { Log, ScoreSheet } from "../../games/score-sheet.tsx";
import { text } from "../../text/index.ts";
import { Button } from "../../ui/button.tsx";
import { Qr } from "../../ui/qr.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { transferLink } from "./arrival.ts";
import { Chat } from "./chat.tsx";
import { Invite, ShareLink, useShareOrigin } from "./lobby/invite.tsx";
import { Seating } from "./lobby/seating.tsx";
import { Menu } from "./menu.tsx";
import { Standings } from "./result/standings.tsx";
import { type SheetName, tableGame, type Visit } from "./visit.ts";

type Transfer = ServerMessages["transfer"];

function TransferSheet({ code, transfer, onClose }: { code: string; transfer: Transfer; onClose(): void }) {
  const link = transferLink(useShareOrigin(), code, transfer.key);
  return (
    <Sheet title={text.invite.transferTitle} onClose={onClose}>
      <p>{text.invite.transferHow(Math.ceil(transfer.expiresInMs / 60_000))}</p>
      <Qr link={link} label={text.invite.transferQr} large />
      <ShareLink link={link} />
    </Sheet>
  );
}

function contentOf(visit: Visit, sheet: SheetName): [title: string, ...body: ComponentChildren[]] {
  const { table, view, game, online, open, offer } = visit;
  const { ui, rules } = tableGame(view);
  switch (sheet) {
    case "invite":
      return [text.invite.title, online && <Invite key="invite" code={online.code} />];
    case "setUp":
      return [
        text.local.setUp,
        <p key="how">{text.local.setUpHow}</p>,
        <Button key="sure" look="danger" onPress={offer("abandon", {}, () => open(null))}>
          {text.local.setUpSure}
        </Button>,
      ];
    case "players":
      return [
        text.lobby.players,
        <Seating key="seats" visit={visit} />,
        <Standings key="night" ranking={table.ranking.value} />,
      ];
    case "scores":
      return [text.play.scores, game && <ScoreSheet key="sheet" {...game} />, game && <Log key="log" {...game} />];
    case "chat":
      return [text.chat.title, <Chat key="chat" visit={visit} />];
    case "menu":
      return [text.menu.title, <Menu key="menu" visit={visit} />];
    case "help":
      return [
        titleOf(ui, rules),
        <Differences key="differences" ui={ui} rules={rules} />,
        <HowToPlay key="rules" ui={ui} rules={rules} />,
        <Definitions key="keys" title={text.play.keys} entries={[...ui.words().keys, ...text.play.tableKeys]} />,
      ];
  }
}

export function Sheets({ visit, sheet }: { visit: Visit; sheet: SheetName | null }) {
  const { table, online, open } = visit;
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

  if (transfer && online)
    return <TransferSheet code={online.code} transfer={transfer} onClose={() => setTransfer(null)} />;
  if (!sheet) return null;
  const [title, ...body] = contentOf(visit, sheet);
  return (
    <Sheet title={title} onClose={() => open(null)}>
      {body}
    </Sheet>
  );
}
