import { getNextFocus } from "@bbc/tv-lrud-spatial";
import { useEffect } from "preact/hooks";

/** Left and right belong to a field while its caret can still move that way. */
function movesCaret({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLInputElement)) return false;
  return key === "ArrowLeft"
    ? target.selectionStart !== 0
    : key === "ArrowRight" && target.selectionEnd !== target.value.length;
}

function moveFocus(event: KeyboardEvent): void {
  if (!event.key?.startsWith("Arrow") || event.altKey || event.metaKey || movesCaret(event)) return;
  const scope = document.querySelector<HTMLElement>("dialog[open]") ?? document.body;
  const focused = document.activeElement;
  const from = focused instanceof HTMLElement && focused.matches("a, button, input") ? focused : null;
  const next = getNextFocus(from, event.keyCode, scope);
  if (!next) return;
  event.preventDefault();
  next.focus();
}

/** A TV's remote has no Tab: its arrows move the focus, and its OK is Enter. */
export function useArrowKeys(): void {
  useEffect(() => {
    addEventListener("keydown", moveFocus);
    return () => removeEventListener("keydown", moveFocus);
  }, []);
}
