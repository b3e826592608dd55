export * from "./tv.ts";
