import type { ComponentChildren } from "preact";
import { text } from "../../../text/index.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { PadIcon } from "./pad-icon.tsx";
import "./entry-box.css";

interface EntryBoxProps {
  title: string;
  /** What the entry comes to. */
  figure: string;
  /** Buttons for other ways to enter it. */
  tools: ComponentChildren;
  /** Takes back the last tap. */
  onErase?: (() => void) | false;
  /** The buttons that write it. */
  actions: ComponentChildren;
  children: ComponentChildren;
}

/** The wooden box in which an entry is made. */
export const EntryBox = ({ title, figure, tools, onErase, actions, children }: EntryBoxProps) => (
  <section class="entry" aria-label={title}>
    <div class="entry-box wood">
      <div class="entry-head row spread">
        <h2>{title}</h2>
        <output class="figure">{figure}</output>
      </div>
      {children}
      <div class="entry-tools row">
        {tools}
        {onErase !== undefined && (
          <Button look="erase" keys="Backspace" onPress={onErase}>
            <PadIcon name="erase" label={text.pad.erase} />
          </Button>
        )}
      </div>
    </div>
    <div class="actions">{actions}</div>
  </section>
);
