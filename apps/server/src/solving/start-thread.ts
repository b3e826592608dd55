import { startThreadBeside } from "../start-thread.ts";

export const startThread = () => startThreadBeside(import.meta.url, "solver-worker");
