/** Digits go by their place on the keyboard, since Shift and some layouts change what they type. */
function nameOf({ key, code, shiftKey }: KeyboardEvent): string {
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  if (digit) return shiftKey ? `Shift+${digit}` : digit;
  if (key === " ") return "Space";
  return key.length === 1 ? key.toUpperCase() : key;
}

/** A key presses the button that names it in `aria-keyshortcuts`, so that what works is also what is announced. */
export function pressButtonsByKey(isWanted: () => boolean): void {
  addEventListener("keydown", (event) => {
    const { target } = event;
    if (!isWanted() || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!(target instanceof Element) || target.closest("input, select, dialog")) return;
    const name = nameOf(event);
    const activates = name === "Enter" || name === "Space";
    if (activates && target.closest("button, a, summary")) return;
    const button = [...document.querySelectorAll<HTMLElement>("[aria-keyshortcuts]")].find((each) =>
      each.getAttribute("aria-keyshortcuts")?.split(" ").includes(name),
    );
    if (!button) return;
    event.preventDefault();
    if (!event.repeat || name.startsWith("Arrow")) button.click();
  });
}
