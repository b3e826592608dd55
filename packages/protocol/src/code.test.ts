import { expect, it } from "vitest";
import { withoutCode } from "./code.ts";

it.each([
  ["Join KWMP or kwmp!", "Join •••• or ••••!"],
  ["dice.example/KwMp/tv", "dice.example/••••/tv"],
  ["dice.example/KWMP#invite=a-B_9 or #seat=xyz.", "dice.example/••••#invite=•••• or #seat=••••."],
  ["K W-M. P", "••••"],
  ["ＫＷ𝐌Ⓟ", "••••"],
  ["K\u200bW\u3164M🎲P", "••••"],
  ["xKWMPx", "x••••x"],
])("hides the code in %j", (text, shown) => {
  expect(withoutCode(text, "KWMP")).toBe(shown);
});

it("leaves a text without the code exactly as it is", () => {
  expect(withoutCode("Kim, Will, Mo and Pat: ½ ＫＷＭ", "KWMP")).toBe("Kim, Will, Mo and Pat: ½ ＫＷＭ");
  expect(withoutCode("Anything", "")).toBe("Anything");
});
