import { settingByTable } from "./by-table.ts";

const due = settingByTable("due");

/** The installed app's badge counts the tables that wait for this device. */
export function noteTurnDue(code: string, isDue: boolean): void {
  if (isDue !== Boolean(due.current.peek()[code])) due.set(code, isDue);
  navigator.setAppBadge?.(Object.values(due.current.peek()).filter(Boolean).length).catch(() => {});
}
