export * from "./ten-thousand.ts";
