export * from "./dicen.ts";
