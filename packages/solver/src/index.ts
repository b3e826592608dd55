export * from "./advisor.ts";
export { coach, expertMove } from "./choices.ts";
export * from "./review.ts";
export type * from "./solver.ts";
export * from "./solvers.ts";
