import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { common } from "../text/common.ts";
import { Icon, type IconName } from "./icon.tsx";

interface ButtonProps {
  /** Class names from controls.css: `primary`, `danger`, `quiet`, `large`. */
  look?: string;
  /** Without one the button is off, but keeps the focus, which a `disabled` one would lose. */
  onPress?: (() => void) | false | undefined;
  /** A second, smaller line. */
  detail?: string | false | undefined;
  /** In the form of `aria-keyshortcuts`, which is also how shortcuts find their buttons. */
  keys?: string | undefined;
  children: ComponentChildren;
}

export function Button({ look = "", onPress, detail, keys, children }: ButtonProps) {
  return (
    <button
      type="button"
      class={`button ${look}`}
      aria-disabled={!onPress}
      aria-keyshortcuts={keys}
      onClick={onPress || undefined}
    >
      <span>{children}</span> {detail && <small>{detail}</small>}
    </button>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  keys?: string;
  onPress(): void;
  children?: ComponentChildren;
}

export function IconButton({ icon, label, keys, onPress, children }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-keyshortcuts={keys}
      onClick={onPress}
    >
      <Icon name={icon} />
      {children}
    </button>
  );
}

export function Chip({ on, onPress, children }: { on: boolean; onPress(): void; children: ComponentChildren }) {
  return (
    <button type="button" class="chip" aria-pressed={on} onClick={onPress}>
      {children}
    </button>
  );
}

/** For what cannot be undone: the first press only asks. */
export function SureButton({ label, sure, onPress }: { label: string; sure: string; onPress(): void }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button onPress={() => setAsking(!isAsking)}>{isAsking ? common.cancel : label}</Button>
      {isAsking && (
        <Button look="danger" onPress={onPress}>
          {sure}
        </Button>
      )}
    </>
  );
}
