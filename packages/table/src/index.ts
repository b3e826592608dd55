export type { Connection } from "./audience/attendance.ts";
export type { Accepted } from "./commands/inbox.ts";
export { drawNextSecret, newTableData, type Player, TABLE_DATA_VERSION, type TableData } from "./data/document.ts";
export { hashOf } from "./data/identity.ts";
export * from "./game/stored-game.ts";
export { MemoryJournal } from "./journal/memory-journal.ts";
export * from "./ports.ts";
export { Table } from "./table.ts";
export { playersShownTo } from "./views/summary.ts";
