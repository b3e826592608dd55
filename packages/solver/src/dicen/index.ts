import { type DicenIntent, type DicenPosition, dicen } from "@dice-night/engine/dicen";
import type { Solver } from "../solver.ts";
import { casual, easy } from "./bots.ts";

export const dicenSolver: Solver<DicenPosition, DicenIntent> = { game: dicen, easy, casual };
