import { useState } from "preact/hooks";
import { navigate } from "../../app/router.ts";
import { refusalIn } from "../../channel/api.ts";
import { fetchTable } from "../../channel/tables.ts";
import { pathOf } from "../../site/paths.ts";
import { text, wordsFor } from "../../text/index.ts";
import { CodeInput } from "../../ui/controls/code-input.tsx";
import { Form, useFault } from "../../ui/controls/form.tsx";
import { readTypedAddress } from "../typed-address.ts";

export function JoinForm() {
  const [typed, setTyped] = useState("");
  const [fault, setFault] = useFault();

  async function join() {
    const address = readTypedAddress(typed);
    setFault(address ? undefined : () => text.home.noCode);
    if (!address) return;
    const { route, fragment } = address;
    try {
      // A link is judged at the table, where its key counts.
      if ("code" in route && !fragment) await fetchTable(route.code);
      navigate(pathOf(route) + fragment);
    } catch (error) {
      setFault(() => wordsFor(refusalIn(error)));
    }
  }

  return (
    <Form look="stack tight" onSubmit={join}>
      <div class="row">
        <CodeInput fault={fault} value={typed} onInput={setTyped} />
        <button type="submit" class={typed ? "button large primary" : "button large"}>
          {text.home.join}
        </button>
      </div>
      <p id="code-fault" class="fault" role="alert">
        {fault}
      </p>
    </Form>
  );
}
