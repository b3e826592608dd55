import { expect, it } from "vitest";
import { pathOf } from "../site/paths.ts";
import { readTypedAddress } from "./typed-address.ts";

it.each([
  ...[
    "KWMP",
    " kw mp\n",
    "K-W-M-P",
    "ＫＷＭＰ",
    '"KWMP"',
    "„kwmp“",
    "KWMP!",
    "*KWMP*",
    "KW\u200bMP\u2060",
    "\u202aKWMP\u202c",
  ],
  ...["Code: KWMP", "code:kwmp", "Code: K W M P 🎲", "Hmmm, the table's code is KWMP.", "Le code est : KWMP"],
  ...["http://192.168.1.20:2567/kwmp", "dice.example//KWMP/", "Join us at https://dice.example/KWMP!"],
  ...[
    "Go to https://dice.example/ and type KWMP",
    "https://example.org/elsewhere/deep/KWMP",
    "and/or KWMP",
    "Code KWMP, bring beer/wine",
  ],
])("finds the code in %j", (typed) => expect(readTypedAddress(typed).route).toEqual({ page: "table", code: "KWMP" }));

it.each([
  ["[29/12/2026, 18:01] Kim: https://dice.example/KWMP#invite=abc", "/KWMP#invite=abc"],
  ["Join/watch at http://laptop/KWMP#invite=abc", "/KWMP#invite=abc"],
  ["KWMP#invite=bcdf", "/KWMP#invite=bcdf"],
  ["KAMP", "/KAMP"],
  ["https://dice.example/KWMP/tv?from=chat", "/KWMP/tv"],
  ["Your seat (https://dice.example/KWMP?x=1#seat=a-B_c).", "/KWMP#seat=a-B_c"],
  ["https://dice.example/games/abcd.", "/games/abcd"],
])("reads %j as %s", (typed, path) => {
  const { route, fragment } = readTypedAddress(typed);
  expect(pathOf(route) + fragment).toBe(path);
});

it.each(["", "KWM", "KW1P", "https://dice.example/", "https://dice.example/no/such/page", "Come and play with us"])(
  "finds no address in %j",
  (typed) => expect(readTypedAddress(typed)).toBeNull(),
);
