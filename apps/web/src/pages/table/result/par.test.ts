import { expect, it } from "vitest";
import { loadWords, speak } from "../../../text/load.ts";
import { verdictOnPar } from "./par.ts";

it.each([
  [0.995, 0, "Better than 99 well-played games in 100", "loud"],
  [0.89, 0.1, "Better than 8 well-played games in 10", "loud"],
  [0.55, 0.43, "Better than 5 well-played games in 10", "soft"],
  [0.2, 0.3, "On a par with good play", undefined],
  [0, 1, "Good play does better 9 times in 10", undefined],
])("of a score that beats %d and loses to %d, it says: %s", async (worse, better, words, cheer) => {
  await speak("en").then(() => loadWords("all"));
  expect(verdictOnPar({ worse, better })).toEqual({ words, cheer });
});
