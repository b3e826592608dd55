import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { text } from "../../text/index.ts";
import { IconButton } from "../controls/button.tsx";
import { useRootClass } from "../hooks.ts";
import { catchSecondTap } from "../input/double-tap.ts";
import { focusFirst } from "../input/focus.ts";
import { useBack } from "../platform/back.ts";
import { Notices } from "./notices.tsx";

interface SheetProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A dialog that is open while it is rendered: from the bottom on a phone, in the middle elsewhere. */
export function Sheet({ title, onClose, children }: SheetProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useRootClass("under-sheet");
  useBack(onClose);

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    if (element) focusFirst(element);
    return () => {
      element?.close();
      catchSecondTap();
    };
  }, []);
  useLayoutEffect(catchSecondTap, [title]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      class="sheet"
      aria-labelledby={id}
      onCancel={onClose}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="sheet-head row spread">
        <h2 id={id}>{title}</h2>
        <IconButton icon="close" label={text.common.close} onPress={onClose} />
      </div>
      <Scroller class="sheet-body stack" label={title}>
        {children}
      </Scroller>
      <Notices />
    </dialog>
  );
}

/** A box whose overflow the keyboard can reach. */
export function Scroller(props: { class?: string; label: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must take the focus
    // biome-ignore lint/a11y/useSemanticElements: it groups text, not form fields
    <div class={`scrolls ${props.class ?? ""}`} role="group" aria-label={props.label} tabIndex={0}>
      {props.children}
    </div>
  );
}
