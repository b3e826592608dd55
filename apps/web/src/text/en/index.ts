export * from "./for-dicen.ts";
export * from "./for-home.ts";
export * from "./for-lobby.ts";
export * from "./for-pad.ts";
export * from "./for-rest.ts";
export * from "./for-table.ts";
export * from "./for-ten-thousand.ts";
export * from "./for-tv.ts";
