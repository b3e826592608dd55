import { expect, it } from "vitest";
import { readTypedCode } from "./typed-code.ts";

it.each([
  "KWMP",
  " kw mp\n",
  "K-W-M-P",
  "ＫＷＭＰ",
  "http://192.168.1.20:2567/kwmp",
  "dice.example/KWMP/",
  "https://dice.example/KWMP/tv?from=chat#top",
  "Join us at https://dice.example/KWMP!",
])("reads %j as KWMP", (typed) => expect(readTypedCode(typed)).toBe("KWMP"));

it.each(["", "KWM", "KW1P", "https://dice.example/", "https://dice.example/games/abcd"])(
  "finds no code in %j",
  (typed) => expect(readTypedCode(typed)).toBeNull(),
);
