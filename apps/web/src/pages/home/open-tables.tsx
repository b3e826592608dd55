import { hasSeat } from "@dice-night/engine";
import { type TableSummary, withoutCode } from "@dice-night/protocol";
import { useEffect, useState } from "preact/hooks";
import { linkTo } from "../../app/router.ts";
import { refusalIn } from "../../channel/api.ts";
import { fetchTable } from "../../channel/tables.ts";
import { findInfo } from "../../games/infos.ts";
import { pathOf } from "../../site/paths.ts";
import { forgetTable, nameTable, openTable, openTables } from "../../storage/open-tables.ts";
import { noteTurnDue } from "../../storage/turns-due.ts";
import { text } from "../../text/index.ts";
import { LinkRow } from "../../ui/controls/link-row.tsx";
import { Avatar } from "../../ui/players/mascot.tsx";
import { contestAt } from "./contest.ts";

/** An older table is listed only while this device has a game under way there. */
const LATEST_LISTED = 8;

/** Who is at a kept table changes while home is open. */
const LOOK_AGAIN_MS = 15_000;

export interface Listed {
  readonly code: string;
  readonly codeHidden: boolean | undefined;
  /** Of a kept table. */
  readonly name: string | undefined;
  readonly summary: TableSummary | undefined;
  /** It is this device's turn there. */
  readonly isDue: boolean;
  /** It has a seat in a game there. */
  readonly isPlaying: boolean;
}

const isDueAt = ({ awaited, players, toMove }: TableSummary): boolean =>
  Boolean(awaited || players?.some(({ own, seat }) => own && hasSeat(toMove, seat)));

/** The tables that this device has been at, as they stand now, and again whenever the page is looked at anew. */
export function useOpenTables(): Listed[] {
  const [summaries, setSummaries] = useState<Readonly<Record<string, TableSummary>>>({});
  // A wiped browser on a poor signal gets its tables back after the page is there.
  const isEmpty = openTables.value.length === 0;
  useEffect(() => {
    async function lookUp(tables = openTables.peek()) {
      for (const { code } of document.hidden ? [] : tables) {
        if (!openTable(code)) continue;
        try {
          const summary = await fetchTable(code);
          setSummaries((known) => ({ ...known, [code]: summary }));
          noteTurnDue(code, isDueAt(summary));
          if (summary.kept?.name !== (openTable(code)?.name || undefined)) nameTable(code, summary.kept?.name);
        } catch (error) {
          if (refusalIn(error)?.reason !== "unknownTable") continue;
          noteTurnDue(code, false);
          forgetTable(code);
        }
      }
    }
    const lookUpAll = () => lookUp();
    const timer = setInterval(() => lookUp(openTables.peek().filter(({ name }) => name)), LOOK_AGAIN_MS);
    void lookUp();
    document.addEventListener("visibilitychange", lookUpAll);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", lookUpAll);
    };
  }, [isEmpty]);
  return openTables.value.flatMap(({ code, codeHidden, name }, newer) => {
    const summary = summaries[code];
    const isPlaying = summary?.phase === "playing" && Boolean(summary.players?.some(({ own }) => own));
    if (newer >= LATEST_LISTED && !isPlaying && !name && !summary?.moved) return [];
    return { code, codeHidden, name, summary, isPlaying, isDue: summary !== undefined && isDueAt(summary) };
  });
}

function TableRow({ code, codeHidden, summary, isDue }: Listed) {
  const { rivals, score } = summary ? contestAt(summary) : { rivals: [], score: undefined };
  const names = rivals.map(({ name }) => (codeHidden ? withoutCode(name, code) : name));
  const unnamed = codeHidden ? text.home.hiddenTable : text.home.table(code);
  const calm = names.length > 0 ? text.home.tableAgainst(names) : unnamed;
  const phase = summary && !isDue && text.home.phases[summary.phase];
  return (
    <LinkRow
      {...linkTo(pathOf({ page: "table", code }))}
      look={isDue ? "due" : ""}
      picture={rivals[0] && <Avatar mascot={rivals[0]} />}
      title={isDue ? text.home.yourTurn(names) : calm}
      notes={[
        findInfo(summary?.game)?.words().name,
        summary?.moved ? text.home.moved : score || phase,
        (isDue || names.length > 0) && !codeHidden && code,
      ]}
      action={isDue ? text.home.play : text.home.return}
    />
  );
}

export const Tables = ({ title, tables, isTitleSeen }: { title: string; tables: Listed[]; isTitleSeen: boolean }) =>
  tables.length > 0 && (
    <section class="stack tight" aria-label={title}>
      <h2 class={isTitleSeen ? "soft" : "unseen"}>{title}</h2>
      {tables.map((table) => (
        <TableRow key={table.code} {...table} />
      ))}
    </section>
  );
