/** Focuses the field marked `data-first-focus` within `root`, if there is one. */
export function focusFirst(root: ParentNode): boolean {
  const first = root.querySelector<HTMLElement>("[data-first-focus]");
  first?.focus();
  return first !== null;
}

/** When the focused element leaves the page, moves the focus to what has taken its place. */
export function keepFocus(root: HTMLElement): void {
  let focused: Element | null = null;
  root.addEventListener("focusin", () => {
    focused = document.activeElement;
  });
  const isLost = () => focused && !focused.isConnected && document.activeElement === document.body;
  function restore() {
    if (!isLost()) return;
    const area = root.querySelector<HTMLElement>("dialog[open]") ?? root.querySelector("main");
    if (!area || focusFirst(area)) return;
    area.tabIndex = -1;
    area.focus({ preventScroll: true });
  }
  // Focusing lays the page out, which a new screen would else have done twice.
  new MutationObserver(() => isLost() && requestAnimationFrame(restore)).observe(root, {
    childList: true,
    subtree: true,
  });
}
