import { hasSeat } from "@dice-night/engine";
import { type TableSummary, withoutCode } from "@dice-night/protocol";
import { useEffect, useState } from "preact/hooks";
import { linkTo } from "../../app/router.ts";
import { refusalIn } from "../../channel/api.ts";
import { fetchTable } from "../../channel/tables.ts";
import { findInfo } from "../../games/infos.ts";
import { pathOf } from "../../site/paths.ts";
import { forgetTable, openTable, openTables } from "../../storage/open-tables.ts";
import { text } from "../../text/index.ts";
import { LinkRow } from "../../ui/controls/link-row.tsx";
import { Avatar } from "../../ui/players/mascot.tsx";
import { contestAt } from "./contest.ts";

/** An older table is listed only while this device has a game under way there. */
const LATEST_LISTED = 8;

interface Listed {
  readonly code: string;
  readonly codeHidden: boolean | undefined;
  readonly summary: TableSummary | undefined;
  /** It is this device's turn there. */
  readonly isDue: boolean;
}

/** The tables that this device has been at, as they stand now, and again whenever the page is looked at anew. */
export function useOpenTables(): Listed[] {
  const [summaries, setSummaries] = useState<Readonly<Record<string, TableSummary>>>({});
  useEffect(() => {
    async function lookUp() {
      for (const { code } of document.hidden ? [] : openTables.peek()) {
        if (!openTable(code)) continue;
        await fetchTable(code).then(
          (summary) => setSummaries((known) => ({ ...known, [code]: summary })),
          (error) => refusalIn(error)?.reason === "unknownTable" && forgetTable(code),
        );
      }
    }
    void lookUp();
    document.addEventListener("visibilitychange", lookUp);
    return () => document.removeEventListener("visibilitychange", lookUp);
  }, []);
  return openTables.value.flatMap(({ code, codeHidden }, newer) => {
    const summary = summaries[code];
    const isPlaying = summary?.phase === "playing" && summary.players?.some(({ own }) => own);
    if (newer >= LATEST_LISTED && !isPlaying) return [];
    const isDue = summary?.players?.some(({ own, seat }) => own && hasSeat(summary.toMove, seat)) ?? false;
    return { code, codeHidden, summary, isDue };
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
        score || phase,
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
