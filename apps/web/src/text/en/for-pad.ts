export * from "./pad.ts";
