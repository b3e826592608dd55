import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./icon.tsx";
import "./fold.css";

/** A row that opens to what it sums up. That is rendered, and so fetched or worked out, only once it is open. */
export function Fold({ title, summary, children }: { title: string; summary: string; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="card fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary class="row">
        <span class="grow">
          <strong class="line">{title}</strong> <span class="soft line">{summary}</span>
        </span>
        <Icon name="next" />
      </summary>
      <div class="stack tight">{isOpen && children}</div>
    </details>
  );
}
