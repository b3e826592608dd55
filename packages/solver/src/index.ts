export * from "./advisor.ts";
export * from "./awards.ts";
export { coach, expertMove } from "./choices.ts";
export * from "./expert-record.ts";
export * from "./jobs.ts";
export * from "./review.ts";
export type * from "./solver.ts";
export * from "./solvers.ts";
