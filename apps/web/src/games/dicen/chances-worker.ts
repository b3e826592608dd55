import { dicenForecaster } from "@dice-night/solver/dicen/forecaster";
import { answerChances } from "../kit/answer-chances.ts";

answerChances(dicenForecaster);
