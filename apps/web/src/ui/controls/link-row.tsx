import type { ComponentChildren } from "preact";
import { Icon } from "./icon.tsx";
import "./link-row.css";

interface LinkRowProps {
  href: string;
  onClick?(event: Event): void;
  picture?: ComponentChildren;
  title: string;
  notes: (string | false | undefined)[];
  action: string;
  look?: string;
}

/** A card that leads somewhere. */
export const LinkRow = ({ picture, title, notes, action, look = "", ...link }: LinkRowProps) => (
  <a class={`card link-row row ${look}`} {...link}>
    {picture}
    <span class="grow">
      <strong class="line">{title}</strong> <span class="soft line">{notes.filter(Boolean).join(" · ")}</span>
    </span>{" "}
    <span class="link-action row">
      {action}
      <Icon name="next" />
    </span>
  </a>
);
