export * from "./edits.ts";
export * from "./read-sheet.ts";
export type * from "./scorer.ts";
export * from "./sheet.ts";
export * from "./tally.ts";
