import type { Route } from "@dice-night/protocol";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { pathOf } from "../../site/paths.ts";
import { text } from "../../text/index.ts";
import { useArmed } from "../input/double-tap.ts";
import { Icon, type IconName } from "./icon.tsx";

interface ButtonProps {
  /** Class names from controls.css: `primary`, `even`, `danger`, `quiet`, `large`, `aside`. */
  look?: string;
  /** Without one the button is off, but keeps the focus, which a `disabled` one would lose. */
  onPress?: (() => void) | false | undefined;
  /** A second, smaller line. */
  detail?: string | false | undefined;
  /** In the form of `aria-keyshortcuts`, which is also how shortcuts find their buttons. */
  keys?: string | undefined;
  /** The coach would press it. */
  isAdvised?: boolean;
  children: ComponentChildren;
}

export function Button({ look = "", onPress, detail, keys, isAdvised, children }: ButtonProps) {
  return (
    <button
      type="button"
      class={isAdvised ? `button ${look} advised` : `button ${look}`}
      aria-disabled={!onPress}
      aria-keyshortcuts={keys}
      onClick={onPress || undefined}
    >
      <span>{children}</span> {detail && <small>{detail}</small>}
    </button>
  );
}

/** A button that is there only while it has something to do. */
export const OfferedButton = (props: ButtonProps) => (props.onPress ? <Button {...props} /> : null);

/** Looks like a button, and leads to another page. */
export const ButtonLink = ({ look = "", to, children }: Pick<ButtonProps, "look" | "children"> & { to: Route }) => (
  <a class={`button ${look}`} href={pathOf(to)}>
    {children}
  </a>
);

interface IconButtonProps {
  icon: IconName;
  label: string;
  keys?: string;
  /** For one that opens and closes something. */
  isExpanded?: boolean;
  onPress(): void;
  children?: ComponentChildren;
}

export function IconButton({ icon, label, keys, isExpanded, onPress, children }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-expanded={isExpanded}
      aria-keyshortcuts={keys}
      onClick={onPress}
    >
      <Icon name={icon} />
      {children}
    </button>
  );
}

export function Chip({ on, onPress, children }: Pick<ButtonProps, "onPress" | "children"> & { on: boolean }) {
  return (
    <button type="button" class="chip" aria-pressed={on} aria-disabled={!onPress} onClick={onPress || undefined}>
      {children}
    </button>
  );
}

interface SureButtonProps extends Pick<ButtonProps, "look" | "detail"> {
  label: string;
  sure: string;
  onPress(): void;
}

/** For what is hard to undo: the first press only asks. */
export function SureButton({ look, label, sure, detail, onPress }: SureButtonProps) {
  const [isAsking, setAsking] = useState(false);
  // The second button can appear where the first was.
  const isArmed = useArmed(isAsking);
  return (
    <>
      <Button look={look} onPress={() => setAsking(!isAsking)}>
        {isAsking ? text.common.cancel : label}
      </Button>
      {isAsking && (
        <Button look="danger" detail={detail} onPress={isArmed && onPress}>
          {sure}
        </Button>
      )}
    </>
  );
}
