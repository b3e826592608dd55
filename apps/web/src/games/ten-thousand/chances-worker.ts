import { tenThousandForecaster } from "@dice-night/solver/ten-thousand/forecaster";
import { answerChances } from "../kit/answer-chances.ts";

answerChances(tenThousandForecaster);
