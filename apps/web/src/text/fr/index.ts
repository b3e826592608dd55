export * from "./for-home.ts";
export * from "./for-rest.ts";
export * from "./for-table.ts";
