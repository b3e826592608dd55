import { seatNamed } from "@dice-night/protocol";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { guideTo } from "../../../games/guides.ts";
import { Differences } from "../../../games/kit/differences.tsx";
import { titleOf } from "../../../games/kit/house-rules.ts";
import { Definitions, HowToPlay } from "../../../games/kit/how-to-play.tsx";
import { Log, ScoreSheet } from "../../../games/kit/score-sheet.tsx";
import { nameOfRules } from "../../../storage/rule-sets.ts";
import type { Definition } from "../../../text/game-words.ts";
import { text } from "../../../text/index.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Sheet } from "../../../ui/layout/sheet.tsx";
import { Languages } from "../../language-choice.tsx";
import { Rename } from "../club/keep.tsx";
import { Lend } from "../identity/lend.tsx";
import { Merge } from "../identity/merge.tsx";
import { DeleteTable, Forget } from "../identity/no-trace.tsx";
import { AddPlayer } from "../lobby/add-player.tsx";
import { lobbySheet } from "../lobby/lobby-sheets.tsx";
import { SeatTools } from "../lobby/seat-tools.tsx";
import { Seating } from "../lobby/seating.tsx";
import { Standings } from "../result/standings.tsx";
import type { OpenSheet, Visit } from "../visit.ts";
import { Chat } from "./chat.tsx";
import { Invite, Transfer } from "./links.tsx";
import { Menu } from "./menu.tsx";

type Content = [title: string, ...body: ComponentChildren[]];

const keysOf = ({ info, rules }: Visit): Definition[] => [
  ...(guideTo(info)?.keys(rules) ?? []),
  text.play.mainKey,
  ["T", text.play.readOut],
  ["H", text.play.hurry],
  ["L", text.play.scores],
  ["?", text.play.help],
  ["M", text.play.menu],
];

/** Nothing where what the sheet is about has gone. */
function contentOf(visit: Visit, sheet: OpenSheet): Content | undefined {
  const { view, info, rules, game, online, close, offer } = visit;
  switch (sheet) {
    case "invite":
      return online && [text.play.invitePeople, <Invite key="invite" visit={visit} code={online.code} />];
    case "setUp":
      return [
        text.play.setUp,
        <p key="how">{text.local.setUpHow}</p>,
        <Button key="sure" look="danger" onPress={offer("abandon", {}, close)}>
          {text.local.setUpSure}
        </Button>,
      ];
    case "game":
    case "settings":
      return lobbySheet(visit, sheet);
    case "lend":
      return [text.identity.lend, <Lend key="lend" visit={visit} isAlone />];
    case "merge":
      return visit.isHost ? [text.identity.mergeTitle, <Merge key="merge" visit={visit} />] : undefined;
    case "keep":
      return visit.isHost ? [text.club.rename, <Rename key="name" visit={visit} />] : undefined;
    case "forget":
      return online && [text.noTrace.forget, <Forget key="forget" visit={visit} code={online.code} />];
    case "delete":
      return online && [text.noTrace.delete, <DeleteTable key="delete" visit={visit} code={online.code} />];
    case "players":
      return [text.lobby.players, <Seating key="seats" visit={visit} />, <Standings key="night" visit={visit} />];
    case "scores":
      return [text.play.scores, game && <ScoreSheet key="sheet" {...game} />, game && <Log key="log" {...game} />];
    case "chat":
      return [text.chat.title, <Chat key="chat" visit={visit} />];
    case "menu":
      return [text.play.menu, <Menu key="menu" visit={visit} />];
    case "language":
      return [text.common.language, <Languages key="languages" onChosen={close} />];
    case "help":
      return [
        nameOfRules(info.game, rules) ?? titleOf(info, rules),
        <Differences key="differences" info={info} rules={rules} />,
        <HowToPlay key="rules" info={info} rules={rules} />,
        <Definitions key="keys" title={text.play.keys} entries={keysOf(visit)} />,
      ];
  }
  if ("seat" in sheet) return [text.lobby.addTitle, <AddPlayer key="add" visit={visit} seat={sheet.seat} />];
  if ("transfer" in sheet) {
    return (
      online && [
        text.invite.transferTitle,
        <Transfer key="link" visit={visit} code={online.code} transfer={sheet.transfer} />,
      ]
    );
  }
  const seat = seatNamed(view, sheet) ?? -1;
  const holder = view.seats[seat];
  return holder && [holder.name, <SeatTools key={holder.player} visit={visit} seat={seat} holder={holder} />];
}

export function Sheets({ visit, sheet }: { visit: Visit; sheet: OpenSheet }) {
  const [title, ...body] = contentOf(visit, sheet) ?? [];
  useEffect(() => void (title === undefined && visit.close()), [title]);
  if (title === undefined) return null;
  return (
    <Sheet title={title} onClose={visit.close}>
      {body}
    </Sheet>
  );
}
