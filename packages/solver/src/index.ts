export * from "./solver.ts";
export * from "./solvers.ts";
