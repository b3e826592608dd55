import { useState } from "preact/hooks";
import { fetchTable, reasonOf } from "../../connection/api.ts";
import { navigate } from "../../router.ts";
import { home } from "../../text/home.ts";
import { refusalText } from "../../text/refusals.ts";
import { readTypedCode } from "./typed-code.ts";

export function JoinForm() {
  const [fault, setFault] = useState("");

  function join(typed: string) {
    const code = readTypedCode(typed);
    setFault(code ? "" : home.noCode);
    if (!code) return;
    fetchTable(code).then(
      () => navigate(`/${code}`),
      (error) => setFault(refusalText(reasonOf(error) ?? "unavailable")),
    );
  }

  return (
    <form
      class="stack tight"
      onSubmit={(event) => {
        event.preventDefault();
        join(String(new FormData(event.currentTarget).get("code")));
      }}
    >
      <div class="row">
        <input
          name="code"
          class="input code-input grow"
          aria-label={home.code}
          placeholder={home.code}
          aria-invalid={fault !== ""}
          aria-describedby="code-fault"
          autocomplete="off"
          autocapitalize="characters"
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="go"
        />
        <button type="submit" class="button large primary">
          {home.join}
        </button>
      </div>
      <p id="code-fault" class="fault" role="alert">
        {fault}
      </p>
    </form>
  );
}
