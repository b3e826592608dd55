import { LIMITS, putInWords, textFault } from "@dice-night/protocol";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import { text } from "../../text/index.ts";
import { draftOf, setDraft } from "../input/drafts.ts";
import { Form, useFault } from "./form.tsx";

interface SwitchProps {
  label: string;
  detail?: string;
  on: boolean;
  onChange(on: boolean): void;
}

export function Switch({ label, detail, on, onChange }: SwitchProps) {
  return (
    <label class="field row spread">
      <span>
        {label} {detail && <small class="soft">{detail}</small>}
      </span>
      <input type="checkbox" class="switch" checked={on} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}

interface SelectProps<Value> {
  label: string;
  value: Value;
  values: readonly Value[];
  nameOf(value: Value): string;
  onChange(value: Value): void;
}

export function Select<Value>({ label, value, values, nameOf, onChange }: SelectProps<Value>) {
  const id = useId();
  return (
    <div class="field row spread">
      <label for={id}>{label}</label>
      <select
        id={id}
        class="input"
        value={String(value)}
        onChange={({ currentTarget }) => onChange(values[currentTarget.selectedIndex] ?? value)}
      >
        {values.map((each) => (
          // An option whose words change in place can leave the field at the width of the last language.
          <option key={`${each} ${nameOf(each)}`} value={String(each)}>
            {nameOf(each)}
          </option>
        ))}
      </select>
    </div>
  );
}

interface FaultProps {
  id?: string;
  words: string | false | undefined;
  /** The way out. */
  children?: ComponentChildren;
}

/** What is wrong with the field above. It comes into view, since a field may lie just above the dock. */
export function Fault({ id, words, children }: FaultProps) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => void (words && box.current?.scrollIntoView({ block: "nearest" })), [words]);
  return (
    <div ref={box} class="stack tight">
      <p id={id} class="fault" role="alert">
        {words}
      </p>
      {words && children}
    </div>
  );
}

interface NameFormProps {
  /** Names the draft. */
  field: string;
  label: string;
  action: string;
  initial?: string;
  /** False for the name of a thing, which the browser must not fill in. */
  isPerson?: boolean;
  /** For a form that is all there is to do. It is large and takes the focus, so that a phone opens its keyboard. */
  isWholePage?: boolean;
  max?: number;
  /** Answering false keeps what was typed. */
  onName(name: string): unknown;
}

export function NameForm({
  field,
  label,
  action,
  initial = "",
  isPerson = true,
  isWholePage,
  max = LIMITS.nameLength,
  onName,
}: NameFormProps) {
  const [fault, setFault] = useFault();
  const id = useId();
  const typed = draftOf(field) ?? initial;

  async function submit() {
    const name = typed.trim();
    const found = textFault(name, max);
    setFault(found ? () => putInWords(text.refusals, { cause: "badName", fault: found, max }) : undefined);
    if (!found && (await onName(name)) !== false) setDraft(field, undefined);
  }

  return (
    <Form look="stack tight" onSubmit={submit}>
      <label for={id} class={isWholePage ? "unseen" : undefined}>
        {label}
      </label>
      <div class={isWholePage ? "stack lone-field" : "row"}>
        <input
          id={id}
          name={isPerson ? "nickname" : undefined}
          class="input grow"
          value={typed}
          onInput={({ currentTarget }) => setDraft(field, currentTarget.value)}
          autocomplete={isPerson ? "nickname" : "off"}
          enterkeyhint="go"
          data-first-focus={isWholePage || undefined}
          placeholder={isWholePage ? label : undefined}
          aria-invalid={fault !== ""}
          aria-describedby={`${id}-fault`}
        />
        <button type="submit" class={isWholePage ? "button large primary" : "button primary"}>
          {action}
        </button>
      </div>
      <Fault id={`${id}-fault`} words={fault} />
    </Form>
  );
}
