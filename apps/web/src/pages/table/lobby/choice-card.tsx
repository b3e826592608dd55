import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface ChoiceCardProps {
  name: string;
  on: boolean;
  onPress(): void;
  /** What it means. */
  children: ComponentChildren;
}

/** The button covers the whole card, and is called by the name alone. */
export function ChoiceCard({ name, on, onPress, children }: ChoiceCardProps) {
  const id = useId();
  return (
    <div class={on ? "choice-card on" : "choice-card"} data-name={name}>
      <button type="button" class="choice-name" aria-pressed={on} aria-describedby={id} onClick={onPress}>
        <bdi>{name}</bdi>
      </button>
      <p id={id}>{children}</p>
    </div>
  );
}
