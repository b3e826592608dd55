import { useState } from "preact/hooks";
import { fetchTable, refusalIn } from "../../channel/api.ts";
import { navigate } from "../../router.ts";
import { text, wordsFor } from "../../text/index.ts";
import { readTypedAddress } from "./typed-address.ts";

export function JoinForm() {
  const [fault, setFault] = useState("");

  async function join(typed: string) {
    const address = readTypedAddress(typed);
    setFault(address ? "" : text.home.noCode);
    if (!address) return;
    try {
      if ("code" in address.route) await fetchTable(address.route.code);
      navigate(address.path);
    } catch (error) {
      setFault(wordsFor(refusalIn(error)));
    }
  }

  return (
    <form
      class="stack tight"
      onSubmit={(event) => {
        event.preventDefault();
        void join(String(new FormData(event.currentTarget).get("code")));
      }}
    >
      <div class="row">
        <input
          name="code"
          class="input code-input grow"
          aria-label={text.home.code}
          placeholder={text.home.code}
          aria-invalid={fault !== ""}
          aria-describedby="code-fault"
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="go"
        />
        <button type="submit" class="button large primary">
          {text.home.join}
        </button>
      </div>
      <p id="code-fault" class="fault" role="alert">
        {fault}
      </p>
    </form>
  );
}
