import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const unmeasured: (() => void)[] = [];

/** Effects run from the inside out, but a box's size follows from the shape of the one around it. */
function measureOutsideIn(): void {
  for (const measure of unmeasured.splice(0).reverse()) measure();
}

/** Calls `measure` before an element is first painted, and whenever its size has changed. */
export function useSize(box: RefObject<HTMLElement | null>, measure: (element: HTMLElement) => void): void {
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    let frame = 0;
    // One box's new shape resizes its neighbour, which an observer must not cause within its own frame.
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => measure(element));
    });
    observer.observe(element);
    if (unmeasured.push(() => measure(element)) === 1) queueMicrotask(measureOutsideIn);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    };
  }, []);
}

const LEAST_SQUEEZE = 0.45;

/** Sets `--squeeze`, by which a style shrinks words that are longer than it was made for. They then take two lines. */
export const squeezed = (words: string, comfortableLength: number) => ({
  "--squeeze": Math.min(1, Math.max(LEAST_SQUEEZE, comfortableLength / words.length)),
});

/** A box's size, in rem. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

interface MeasuredProps {
  class: string;
  /** The words for `data-shape`. */
  shapeOf?(size: Size): (string | false)[];
  /** Further custom properties. */
  stylesOf?(size: Size): Record<string, string | number>;
  children: ComponentChildren;
}

/**
 * A box that tells its styles how large it is: `--w` and `--h` are a hundredth of its width and height. Container
 * queries would do the same, but not on TVs from before 2024 or in Safari 15.
 */
export function Measured({ class: classes, shapeOf, stylesOf, children }: MeasuredProps) {
  const box = useRef<HTMLDivElement>(null);
  useSize(box, ({ clientWidth, clientHeight, style, dataset }) => {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    style.setProperty("--w", `${clientWidth / 100}px`);
    style.setProperty("--h", `${clientHeight / 100}px`);
    const size = { width: clientWidth / rem, height: clientHeight / rem };
    dataset.shape = shapeOf?.(size).filter(Boolean).join(" ") ?? "";
    for (const [name, value] of Object.entries(stylesOf?.(size) ?? {})) style.setProperty(name, String(value));
  });
  return (
    <div ref={box} class={classes}>
      {children}
    </div>
  );
}
