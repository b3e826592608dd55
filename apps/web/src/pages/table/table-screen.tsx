import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { fetchedUi } from "../../games/on-demand.ts";
import { text } from "../../text/index.ts";
import { useTitle } from "../../ui/hooks.ts";
import { LoadingPage, NotLoadedPage } from "../../ui/layout/page.tsx";
import { onDemand } from "../../ui/on-demand.tsx";
import { useBack } from "../../ui/platform/back.ts";
import { isOurTurn, useGameAlerts, useReturnForGame, useTableAlerts } from "./alerts.ts";
import { useKeeping } from "./keeping.ts";
import { type LiveGame, useLiveGame } from "./live-game.ts";
import { ConnectionNotice, Reactions } from "./overlays.tsx";
import { Play } from "./play/play.tsx";
import { useShareOrigin } from "./share-link.ts";
import { TopBar } from "./top-bar.tsx";
import { isLasting, type OpenSheet, tabAt, tableGame, tableTitle, type Visit, visitOf } from "./visit.ts";
import "./table.css";

const Lobby = onDemand(async () => (await import("./lobby/lobby.tsx")).Lobby, "lobby");

const Result = onDemand(async () => (await import("./result/result.tsx")).Result);
const Sheets = onDemand(async () => (await import("./sheets/sheets.tsx")).Sheets);
const Requests = onDemand(async () => (await import("./identity/requests.tsx")).Requests);
const Lasting = onDemand(async () => (await import("./club/lasting.tsx")).Lasting);

const hasRequests = ({ view, place, isHost }: Visit) =>
  place.answers || place.moved || place.claim || place.namesake || (isHost && view.startAskedBy);

/** A first visit gets only what it shows. The rest is fetched at the first touch, while the network is still there. */
function useRestOfTable(game: string): void {
  useEffect(() => {
    const preload = () => {
      fetchedUi(game);
      for (const part of [Lobby, Result, Sheets]) void part.preload();
    };
    const touches = ["pointerdown", "keydown"];
    for (const touch of touches) addEventListener(touch, preload, { once: true });
    return () => {
      for (const touch of touches) removeEventListener(touch, preload);
    };
  }, [game]);
}

function Main({ visit, isChatDocked }: { visit: Visit; isChatDocked: boolean }) {
  const { view, info, game, online } = visit;
  const title = online ? view.tableName || tableTitle(online.code, view.codeHidden) : info.words().name;
  useTitle(isOurTurn(visit) ? `● ${text.play.yourTurn}` : title);
  if (view.phase === "over") void Result.preload();
  if (tabAt(visit)) return null;
  if (view.phase === "lobby") return <Lobby visit={visit} />;
  if (game?.hasEnded) return <Result visit={visit} game={game} />;
  if (game) return <Play key={game.known.id} visit={visit} game={game} isChatOpen={isChatDocked} />;
  return fetchedUi(view.game) === "failed" ? <NotLoadedPage /> : <LoadingPage />;
}

export interface TableScreenProps extends Pick<Visit, "table" | "view" | "place" | "online" | "playedFor"> {
  /** The review is in front, and of the table only what needs an answer shows. */
  isBehind?: boolean;
  /** Takes the place of the whole table once its game has ended. */
  ending?(game: LiveGame): ComponentChildren;
}

export function TableScreen({ isBehind = false, ending, ...circumstances }: TableScreenProps) {
  const { table, view } = circumstances;
  const [sheet, open] = useState<OpenSheet | null>(null);
  const [isChatDocked, dockChat] = useState(false);
  const game = useLiveGame(table);
  const played = useMemo(() => tableGame(view), [view.game, view.rules]);
  const visit = visitOf({ ...circumstances, ...played, game, open });
  useTableAlerts(visit);
  useGameAlerts(visit, sheet);
  useKeeping(visit);
  // To the host, a new address is news in mid-game too.
  useShareOrigin(visit.online !== undefined && visit.isHost);
  useReturnForGame(visit, isBehind);
  useRestOfTable(view.game);
  useEffect(
    () =>
      table.listen(({ type, payload }) => {
        if (type === "transfer") open({ transfer: payload });
        if (type === "you") open((old) => (old && typeof old === "object" && "transfer" in old ? null : old));
      }),
    [table],
  );
  const isInPlay = view.phase !== "lobby" && game && !game.hasEnded && !tabAt(visit);
  const showsDock = Boolean(isInPlay && isChatDocked);
  useBack(() => dockChat(false), showsDock && !isBehind);
  const requests = hasRequests(visit) && <Requests visit={visit} mayAsk={!sheet && !isBehind} isPart />;
  if (isBehind) return requests;
  if (ending && game?.hasEnded) return ending(game);
  const isChatOpen = sheet === "chat" || showsDock;
  return (
    <div class={isInPlay ? "table-screen in-play" : "table-screen"}>
      <TopBar
        visit={visit}
        isChatOpen={isChatOpen}
        onChat={() => (isInPlay ? dockChat(!isChatDocked) : open("chat"))}
      />
      {requests}
      {isLasting(visit) && <Lasting visit={visit} isPart />}
      <Main visit={visit} isChatDocked={isChatDocked} />
      {sheet && <Sheets visit={visit} sheet={sheet} isPart />}
      <Reactions table={table} showsChat={!isChatOpen} />
      <ConnectionNotice table={table} />
    </div>
  );
}
