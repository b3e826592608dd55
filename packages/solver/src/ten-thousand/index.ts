import { type TenThousandIntent, type TenThousandPosition, tenThousand } from "@dice-night/engine/ten-thousand";
import type { Solver } from "../solver.ts";
import { casual, easy } from "./bots.ts";

export const tenThousandSolver: Solver<TenThousandPosition, TenThousandIntent> = { game: tenThousand, easy, casual };
