import { Objected, refusedBy } from "@dice-night/protocol";
import { effect } from "@preact/signals";
import { expect, it } from "vitest";
import { english } from "./en/index.ts";
import { setCatalogue, text, wordsFor } from "./index.ts";

it("cannot be read at load, before a catalogue is set", () => {
  expect(() => text.common).toThrow("before a catalogue was set");
});

it("gives its readers the new words when the catalogue is swapped", () => {
  setCatalogue(english);
  const seen = [];
  const stop = effect(() => void seen.push(text.common.close));
  setCatalogue({ ...english, common: { ...english.common, close: "Sluiten" } });
  stop();
  expect(seen).toEqual(["Close", "Sluiten"]);
});

it("words a refusal from its parameters, and falls back on the server's sentence", () => {
  setCatalogue(english);
  const tooLong = refusedBy(new Objected({ cause: "badChat", fault: "tooLong", max: 7 }));
  expect(wordsFor({ ...tooLong, message: "" })).toBe("A message can have up to 7 characters.");
  expect(wordsFor({ reason: "notYourTurn", message: "Seat 1 is to move." })).toBe("It is not your turn.");
  expect(wordsFor({ reason: "badChat", message: "Without details." })).toBe("Without details.");
  expect(wordsFor({ reason: "locked", message: "From the future.", params: { cause: "new" } })).toBe(
    "From the future.",
  );
});
