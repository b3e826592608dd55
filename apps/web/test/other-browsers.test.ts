import { beforeAll, expect, it, onTestFinished, vi } from "vitest";
import shell from "../index.html?raw";
import { loadWords } from "../src/text/load.ts";
import { share } from "../src/ui/controls/share.tsx";
import { pressButtonsByKey } from "../src/ui/input/shortcuts.ts";

beforeAll(async () => {
  await loadWords("all");
  pressButtonsByKey(() => true);
});

it.each([
  ["AZERTY, on one board", "3", ["3"], ["3"]],
  ["AZERTY, on two boards", "3", ["3", "Shift+3"], ["Shift+3"]],
  ["QWERTY, on one board", "#", ["3"], []],
])("takes Shift and a digit with %s", (_, key, shortcuts, expected) => {
  const pressed = [];
  document.body.innerHTML = shortcuts.map((each) => `<button aria-keyshortcuts="${each}">${each}</button>`).join("");
  for (const button of document.body.children) button.onclick = () => pressed.push(button.textContent);
  vi.stubGlobal("CSS", { escape: String });
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, code: "Digit3", shiftKey: true, bubbles: true }));
  expect(pressed).toEqual(expected);
});

it.each([
  ["NotAllowedError", [["https://example.org/KWMP"]]],
  ["AbortError", []],
])("copies a link only where the share sheet was refused, and not closed: %s", async (name, copies) => {
  const writeText = vi.spyOn(navigator.clipboard, "writeText").mockResolvedValue();
  navigator.share = () => Promise.reject(new DOMException("", name));
  onTestFinished(() => writeText.mockRestore());
  expect(await share({ url: "https://example.org/KWMP" })).toBe(true);
  expect(writeText.mock.calls).toEqual(copies);
});

it("asks Dark Reader to leave the page as it is", () => expect(shell).toContain('<meta name="darkreader-lock" />'));
