import { useLayoutEffect, useRef } from "preact/hooks";

// What lies over a page, such as a sheet, gets a second history entry for Back to step off. That entry stays when the
// layer closes by other means: taking it away would take time, and race with whatever the page does next.

const layers: { current(): void }[] = [];

/** The mark of the entry beneath, as of the last move through the history. */
let lyingOn: number | undefined;

export function noteEntry(): void {
  lyingOn = history.state?.lyingOn;
}

function cover(): void {
  if (lyingOn) return;
  const { state } = history;
  lyingOn = Math.random();
  history.replaceState({ ...state, mark: lyingOn }, "");
  // Or stepping off would scroll to where the page was when its first layer opened.
  history.scrollRestoration = "manual";
  history.pushState({ ...state, lyingOn }, "");
}

/** While its caller is rendered, the browser's Back calls `onBack` and stays on the page. */
export function useBack(onBack: () => void, isOpen = true): void {
  const layer = useRef(onBack);
  layer.current = onBack;
  useLayoutEffect(() => {
    if (!isOpen) return;
    layers.push(layer);
    cover();
    return () => void layers.splice(layers.indexOf(layer), 1);
  }, [isOpen]);
}

/** After a move through the history, tells whether it only stepped off a layer. `stay` then restores the address. */
export function catchBack(stay: () => void): boolean {
  const isCaught = lyingOn !== undefined && lyingOn === history.state?.mark;
  noteEntry();
  if (!isCaught) return false;
  stay();
  const top = layers.at(-1);
  if (layers.length > 1) cover();
  if (top) top.current();
  else history.back();
  return true;
}
