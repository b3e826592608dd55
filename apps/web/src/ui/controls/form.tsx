import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

export const Form = ({ look, onSubmit, children }: { look: string; onSubmit(): void; children: ComponentChildren }) => (
  <form
    class={look}
    onSubmit={(event) => {
      event.preventDefault();
      onSubmit();
    }}
  >
    {children}
  </form>
);

/** What is wrong with a form, or "". It is kept as the way to word it, so that it follows a change of language. */
export function useFault(): [fault: string, setFault: (word?: () => string) => void] {
  const [fault, setFault] = useState<{ word?: () => string }>({});
  return [fault.word?.() ?? "", (word) => setFault({ word })];
}
