import { describe, expect, it } from "vitest";
import { MAX_RECORD_BYTES, MAX_RECORD_MOVES, readRecordFile, replay } from "./index.ts";

const ROLL = { seat: 0, type: "roll", count: 2, dice: [5, 3], at: 1200 };
const CLOSE = {
  seat: 0,
  type: "close",
  tiles: [
    [0, 5],
    [0, 3],
  ],
  at: 3900,
};
const RECORD = {
  format: 1,
  game: "dicen",
  rules: { format: "twoVsTwo" },
  players: ["Kim", "Ana", "Mo", "Robin"],
  moves: [ROLL, CLOSE],
};

const positionOf = (bytes) => replay(readRecordFile(Buffer.from(bytes))).position;
const saved = (changes) => JSON.stringify({ ...RECORD, ...changes }, null, 2);
const commitment = "ab".repeat(32);
const restoredFrom = (...froms) =>
  saved({ fairness: { commitment, entropy: [], later: froms.map((from) => ({ from, commitment })) } });

describe("a saved game", () => {
  it.each([
    ["a byte-order mark", `\ufeff${saved()}`],
    ["CRLF", saved().replaceAll("\n", "\r\n")],
    ["UTF-16", Buffer.from(`\ufeff${saved()}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\ufeff${saved()}`, "utf16le").swap16()],
    [
      "extra fields",
      saved({
        note: 1,
        id: 7,
        fairness: null,
        moves: [
          { ...ROLL, by: 3, tiles: "x" },
          { ...CLOSE, why: [] },
        ],
      }),
    ],
  ])("reads the same with %s", (_name, bytes) => {
    expect(positionOf(bytes)).toEqual(positionOf(saved()));
    expect(positionOf(bytes).boards).toEqual([0b1111101011, 1023, 1023, 1023]);
  });

  it.each(
    [
      ["", /not valid JSON/],
      [saved().slice(0, 50), /not valid JSON/],
      ["[]", /must be a JSON object, not a list/],
      [saved({ format: 2 }), /Unknown format 2/],
      [saved({ format: undefined }), /"format" is missing/],
      [saved({ game: "chess" }), /Unknown game "chess"/],
      [saved({ rules: { tiles: "prime" } }), /Option "tiles" .* not "prime"/],
      [saved({ players: ["Kim"] }), /needs exactly 4 players, not 1/],
      [saved({ players: ["Kim", 2, "Mo", "Robin"] }), /"players.1" must be text/],
      [restoredFrom(-1), /"fairness.later.0.from" must be a whole number/],
      [restoredFrom(2, 2), /"fairness.later" must be in the order of "from"/],
      [saved({ moves: undefined }), /"moves" is missing/],
      [saved({ moves: [null] }), /Move 1 .* must be an object/],
      [
        saved({ moves: [{ ...ROLL, type: "pass" }] }),
        /Move 1 .*"type" must be "roll" or "close" or "reopen" or "stop", not "pass"/,
      ],
      [saved({ moves: [{ ...ROLL, seat: 1 }] }), /Move 1 .*not seat 1's turn/],
      [saved({ moves: [{ ...ROLL, dice: [7, 1] }] }), /Move 1 .*"dice.0" must be a whole number from 1 to 6/],
      [saved({ moves: [{ ...ROLL, dice: undefined }] }), /Move 1 .*"dice" must hold 2 dice/],
      [saved({ moves: [ROLL, { ...CLOSE, dice: [1] }] }), /Move 2 .*carries no "dice"/],
      [saved({ moves: [ROLL, { ...CLOSE, at: 5 }] }), /Move 2 .*"at" falls from 1200 to 5/],
      [
        saved({ moves: [ROLL, { ...CLOSE, tiles: [[0, 7]] }] }),
        /Move 2 .*Cannot close the tiles \[\[0,7\]\] with the roll of 8/,
      ],
      [saved({ fairness: { commitment: "zz", entropy: [] } }), /"fairness.commitment" must be 64 hex digits/],
      [
        JSON.stringify({ ...RECORD, moves: new Array(MAX_RECORD_MOVES + 1).fill(0) }),
        /"moves" must be a list of 0 to 20000/,
      ],
      ["[".repeat(MAX_RECORD_BYTES), /more lists and objects/],
      [" ".repeat(MAX_RECORD_BYTES + 1), /larger than the 8 MB/],
    ].map(([bytes, message]) => ({ bytes, message })),
  )("is refused with $message", ({ bytes, message }) => {
    expect(() => positionOf(bytes)).toThrow(message);
  });

  it("cannot put control characters into an error message", () => {
    expect(() => positionOf(saved({ game: "\u001b[2J\u202e" }))).toThrow('Unknown game "\ufffd[2J\ufffd"');
  });
});
