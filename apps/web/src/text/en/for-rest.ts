export * from "./awards.ts";
export * from "./chances.ts";
export * from "./daily.ts";
export * from "./guides.ts";
export * from "./mascots.ts";
export * from "./menu.ts";
export * from "./review.ts";
export * from "./your-games.ts";
