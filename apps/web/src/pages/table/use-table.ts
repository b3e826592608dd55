import { useEffect, useMemo } from "preact/hooks";
import { type Entry, Table } from "../../connection/table.ts";
import { useWakeLock } from "../../ui/hooks.ts";

/** Joins a table for as long as the page shows it, and anew when `entry` is another object. */
export function useTable(code: string, entry: Entry): Table {
  const table = useMemo(() => new Table(code, entry), [code, entry]);
  useEffect(() => () => table.link.stop(), [table]);
  useWakeLock();
  return table;
}
