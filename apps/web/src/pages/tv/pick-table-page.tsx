import { itemAt } from "@dice-night/engine";
import { CODE_LETTERS, MAX_CODE_LENGTH } from "@dice-night/protocol";
import { useEffect, useState } from "preact/hooks";
import { usePlace } from "../../app/place.ts";
import { navigate } from "../../app/router.ts";
import { refusalIn } from "../../channel/api.ts";
import { createTable, fetchTable } from "../../channel/tables.ts";
import { GAME_INFOS } from "../../games/infos.ts";
import { pathOf } from "../../site/paths.ts";
import { text, wordsFor } from "../../text/index.ts";
import { Button } from "../../ui/controls/button.tsx";
import { CodeInput } from "../../ui/controls/code-input.tsx";
import { Form, useFault } from "../../ui/controls/form.tsx";
import { useRootClass, useTitle } from "../../ui/hooks.ts";
import { useArrowKeys } from "../../ui/input/arrow-keys.ts";
import { PageHeader } from "../../ui/layout/page.tsx";
import { keyIn, withInvite } from "../link-keys.ts";
import { readTypedAddress } from "../typed-address.ts";
import "./pick-table.css";

/** Whoever has a keyboard just types the code, wherever the focus is. */
function typeIntoCode({ key }: KeyboardEvent): void {
  if (/^[a-z]$/i.test(key)) document.querySelector<HTMLElement>(".code-input")?.focus();
}

/** Gets a table onto a TV with nothing but its remote. */
export function PickTablePage() {
  const [typed, setTyped] = usePlace("code", "");
  const [fault, setFault] = useFault();
  const [isBusy, setBusy] = useState(false);
  useTitle(text.home.useAsTv);
  useRootClass("picking-table");
  useArrowKeys();
  useEffect(() => document.querySelector<HTMLElement>(".pick-table .primary")?.focus(), []);

  async function show(find: () => Promise<{ code: string; invite?: string | undefined }>) {
    if (isBusy) return;
    setBusy(true);
    try {
      const { code, invite } = await find();
      navigate(withInvite(pathOf({ page: "tv", code }), invite));
    } catch (error) {
      setFault(() => wordsFor(refusalIn(error)));
      setBusy(false);
    }
  }

  function showTyped() {
    const address = readTypedAddress(typed);
    if (!address || !("code" in address.route)) return setFault(() => text.home.noCode);
    const { code } = address.route;
    const invite = keyIn(address.fragment, "invite");
    // A link is judged at the table, where its key counts.
    void show(async () => (invite ? { code, invite } : fetchTable(code)));
  }

  const openNew = () => show(() => createTable(itemAt(GAME_INFOS, 0).game.id, {}, true));

  return (
    <main class="page pick-table" onKeyDown={typeIntoCode}>
      <PageHeader title={text.home.useAsTv} />
      <Button look="large primary" detail={text.tv.newTableHow} onPress={openNew}>
        {text.tv.newTable}
      </Button>
      <Form look="card stack" onSubmit={showTyped}>
        <p>{text.tv.orCode}</p>
        <div class="row">
          <CodeInput fault={fault} value={typed} onInput={setTyped} />
          <button type="submit" class="button large even">
            {text.tv.show}
          </button>
        </div>
        <fieldset class="letters" aria-label={text.tv.letters}>
          {[...CODE_LETTERS].map((letter) => (
            <Button key={letter} onPress={() => setTyped((typed + letter).slice(0, MAX_CODE_LENGTH))}>
              {letter}
            </Button>
          ))}
          <Button look="erase" onPress={() => setTyped(typed.slice(0, -1))}>
            {text.tv.erase}
          </Button>
        </fieldset>
        <p id="code-fault" class="fault" role="alert">
          {fault}
        </p>
      </Form>
    </main>
  );
}
