export * from "./client-messages.ts";
export * from "./code.ts";
export * from "./limits.ts";
export * from "./refusals.ts";
export * from "./requests.ts";
export * from "./server-messages.ts";
export * from "./state.ts";
export * from "./text.ts";
