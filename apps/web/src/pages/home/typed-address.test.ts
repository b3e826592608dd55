import { expect, it } from "vitest";
import { readTypedAddress } from "./typed-address.ts";

it.each([
  ["KWMP", "/KWMP"],
  [" kw mp\n", "/KWMP"],
  ["K-W-M-P", "/KWMP"],
  ["ＫＷＭＰ", "/KWMP"],
  ["http://192.168.1.20:2567/kwmp", "/kwmp"],
  ["dice.example//KWMP/", "/KWMP/"],
  ["Join us at https://dice.example/KWMP!", "/KWMP"],
  ["https://dice.example/KWMP/tv?from=chat", "/KWMP/tv"],
  ["Your seat (https://dice.example/KWMP?x=1#seat=a-B_c).", "/KWMP#seat=a-B_c"],
  ["https://dice.example/games/abcd", "/games/abcd"],
])("reads %j as %s", (typed, path) => expect(readTypedAddress(typed).path).toBe(path));

it.each(["", "KWM", "KW1P", "https://dice.example/", "https://dice.example/no/such/page"])(
  "finds no address in %j",
  (typed) => expect(readTypedAddress(typed)).toBeNull(),
);
