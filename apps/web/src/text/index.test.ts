import { Objected, refusedBy } from "@dice-night/protocol";
import { effect } from "@preact/signals";
import { expect, it } from "vitest";
import { text, wordsFor } from "./index.ts";
import { loadWords, speak } from "./load.ts";

it("cannot be read at load, before its words are there", () => {
  expect(() => text.common).toThrow("before it was loaded");
});

it("gives its readers the new words when the language changes", async () => {
  await loadWords("home");
  const seen = [];
  const stop = effect(() => void seen.push(text.common.close));
  await speak("nl");
  await speak("en");
  stop();
  expect(seen).toEqual(["Close", "Sluiten", "Close"]);
});

it("words a refusal from its parameters, and falls back on the server's sentence", async () => {
  await loadWords("home");
  const tooLong = refusedBy(new Objected({ cause: "badChat", fault: "tooLong", max: 7 }));
  expect(wordsFor({ ...tooLong, message: "" })).toBe("A message can have up to 7 characters.");
  expect(wordsFor({ reason: "notYourTurn", message: "Seat 1 is to move." })).toBe("It is not your turn.");
  expect(wordsFor({ reason: "badChat", message: "Without details." })).toBe("Without details.");
});
