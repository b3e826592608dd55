/** Someone whose field has vanished has stopped typing once their keys have rested this long. */
const TYPING_REST_MS = 1500;

const AFTER_ZERO: Readonly<Record<string, string>> = { Minus: "-", Equal: "=" };

/** The names that a key press may go by in `aria-keyshortcuts`, the likeliest first. */
function namesOf({ key, code, shiftKey }: KeyboardEvent): string[] {
  if (key === " ") return ["Space"];
  const typed = key.length === 1 ? key.toUpperCase() : key;
  // Digits go by their place, since Shift and some layouts change what they type. So do the letters of other alphabets.
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  // On AZERTY it takes Shift to type a digit at all.
  if (digit) return shiftKey ? [`Shift+${digit}`, ...(typed === "?" || typed === digit ? [typed] : [])] : [digit];
  const afterZero = !shiftKey && AFTER_ZERO[code];
  if (afterZero) return [afterZero];
  const letter = /^Key([A-Z])$/.exec(code)?.[1];
  return letter && /[^ -~]/.test(key) ? [letter] : [typed];
}

/** Tells the keys of someone who is still typing into a field that has left the page. */
function watchTyping(): (event: KeyboardEvent) => boolean {
  let field: Element | null = null;
  let restsAt = Infinity;
  const typeInto = (target: unknown) => {
    field = target instanceof HTMLInputElement && ["text", "number"].includes(target.type) ? target : null;
    restsAt = Infinity;
  };
  addEventListener("input", ({ target }) => typeInto(target), true);
  addEventListener("pointerdown", () => typeInto(null), true);
  return ({ key, timeStamp }) => {
    const endsTyping = key === "Tab" || key === "Escape" || (key === "Enter" && field?.isConnected);
    if (endsTyping || timeStamp > restsAt) typeInto(null);
    if (!field || field.isConnected) return false;
    restsAt = timeStamp + TYPING_REST_MS;
    return true;
  };
}

/** A key presses the button that names it in `aria-keyshortcuts`, so that what works is also what is announced. */
export function pressButtonsByKey(isWanted: () => boolean): void {
  const isStrayTyping = watchTyping();
  addEventListener("keydown", (event) => {
    const { target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (isStrayTyping(event)) return event.preventDefault();
    if (!isWanted() || !(target instanceof Element) || target.closest("input, select, dialog")) return;
    const names = namesOf(event);
    const activates = names.includes("Enter") || names.includes("Space");
    if (activates && target.closest("button, a, summary")) return;
    const [button] = names.flatMap((name) => [
      ...document.querySelectorAll<HTMLElement>(`[aria-keyshortcuts~="${CSS.escape(name)}"]`),
    ]);
    if (!button) return;
    event.preventDefault();
    if (!event.repeat || event.key.startsWith("Arrow")) button.click();
  });
}
