import { useLayoutEffect, useState } from "preact/hooks";
import { keepInTab, readInTab } from "../ui/platform/tab-storage.ts";
import { address } from "./router.ts";

// Where someone is within a page. It belongs to the history entry: a reload and Back find it, and a link starts afresh.

const keyOf = (name: string): string => `${address.peek().entry} ${name}`;

export function usePlace<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => readInTab<Value>(keyOf(name)) ?? initial);
  function move(to: Value) {
    keepInTab(keyOf(name), to);
    setValue(to);
  }
  return [value, move];
}

/** Whether this page has been shown here before, so that a reload or Back has brought it up and no link. */
export function useIsReturn(): boolean {
  const [isReturn] = useState(() => readInTab(keyOf("seen")) === true);
  useLayoutEffect(() => keepInTab(keyOf("seen"), true), [address.value.entry]);
  return isReturn;
}

const OWN_SCROLLING = ["pointerdown", "wheel", "keydown"];

/** For a long page. The browser would scroll back before the page is there, so this does it as the page grows. */
export function useKeptScroll(): void {
  useLayoutEffect(() => {
    const key = keyOf("scroll");
    const top = readInTab<number>(key) ?? 0;
    const growth = new ResizeObserver(() => scrollTo(0, top));
    let isSettled = top === 0;
    const takeOver = () => {
      isSettled = true;
      growth.disconnect();
    };
    const note = () => isSettled && key === keyOf("scroll") && keepInTab(key, scrollY);
    if (!isSettled) growth.observe(document.querySelector("main") ?? document.body);
    for (const type of OWN_SCROLLING) addEventListener(type, takeOver);
    addEventListener("scroll", note);
    return () => {
      growth.disconnect();
      for (const type of OWN_SCROLLING) removeEventListener(type, takeOver);
      removeEventListener("scroll", note);
    };
  }, []);
}
