export * from "./common.ts";
export * from "./dicen-rules.ts";
export { format } from "./grammar.ts";
export * from "./home.ts";
export * from "./refusals.ts";
export * from "./rules.ts";
export * from "./ten-thousand-rules.ts";
