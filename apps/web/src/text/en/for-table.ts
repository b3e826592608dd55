export * from "./entry.ts";
export * from "./requests.ts";
export * from "./result.ts";
export * from "./table.ts";
