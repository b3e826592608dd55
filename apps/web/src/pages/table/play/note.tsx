import type { ComponentChildren } from "preact";

/** Lies where the game's buttons do. */
export const Note = ({ words, children }: { words: string; children?: ComponentChildren }) => (
  <div class="card footer-note row">
    <p class="grow" role="status">
      {words}
    </p>
    {children}
  </div>
);
