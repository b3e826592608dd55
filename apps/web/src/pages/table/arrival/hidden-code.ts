import { useLayoutEffect } from "preact/hooks";
import { concealAddress, isConcealed } from "../../../app/router.ts";
import type { TableClient } from "../../../channel/table-client.ts";
import { text } from "../../../text/index.ts";

/** Keeps a hidden code out of the address bar. Until the table has spoken, one that was concealed before stays so. */
export function useConcealedAddress(table: TableClient, isInFront = true): void {
  const isHidden = table.isCodeHidden.value;
  const isKnown = isHidden || table.view.value !== null;
  useLayoutEffect(() => void (isKnown && isInFront && concealAddress(isHidden)), [isHidden, isKnown, isInFront]);
}

export const tableTitle = (code: string, isHidden = isConcealed()): string =>
  isHidden ? text.home.hiddenTable : text.home.table(code);
