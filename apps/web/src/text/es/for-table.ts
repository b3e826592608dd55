export * from "./dicen.ts";
export * from "./entry.ts";
export * from "./invitation.ts";
export * from "./lobby.ts";
export * from "./result.ts";
export * from "./table.ts";
export * from "./ten-thousand.ts";
