import { text } from "../../text/index.ts";
import "./code-input.css";

/** `fault` is shown by the element with the id `code-fault`. */
export const CodeInput = (props: { fault: string; value: string; onInput(typed: string): void }) => (
  <input
    name="code"
    class="input code-input grow"
    value={props.value}
    onInput={({ currentTarget }) => props.onInput(currentTarget.value)}
    aria-label={text.home.code}
    placeholder={text.home.code}
    aria-invalid={props.fault !== ""}
    aria-describedby="code-fault"
    autocomplete="off"
    autocapitalize="characters"
    autocorrect="off"
    spellcheck={false}
    enterkeyhint="go"
  />
);
