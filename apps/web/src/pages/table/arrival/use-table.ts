import { useEffect, useMemo } from "preact/hooks";
import { useHeldAtTable } from "../../../app/release/holds.ts";
import type { Channel } from "../../../channel/channel.ts";
import type { TableClient } from "../../../channel/table-client.ts";
import { useWakeLock } from "../../../ui/platform/wake-lock.ts";

/** Stays at a table for as long as the page shows it, and comes anew when `occasion` changes. */
export function useTable<Over extends Channel>(open: () => TableClient<Over>, occasion: unknown): TableClient<Over> {
  const table = useMemo(open, [occasion]);
  useEffect(() => () => table.channel.close(), [table]);
  useWakeLock();
  useHeldAtTable(table.view.value?.phase);
  return table;
}
