import { useState } from "preact/hooks";
import { refusalIn } from "../../../channel/api.ts";
import { knock } from "../../../channel/members.ts";
import { rememberTable } from "../../../storage/open-tables.ts";
import { noteOtherPerson } from "../../../storage/people.ts";
import { prefer, preferences } from "../../../storage/preferences.ts";
import { text, wordsFor } from "../../../text/index.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { NameForm } from "../../../ui/controls/fields.tsx";
import { toast } from "../../../ui/layout/notices.tsx";
import { knockedAs, noteKnock } from "./knocked.ts";

/** Asks a table for a player's place before joining it. False, with the reason told, where that did not arrive. */
export async function knockAs(code: string, name: string, player?: string): Promise<boolean> {
  try {
    await knock(code, name, player);
  } catch (error) {
    toast(wordsFor(refusalIn(error)));
    return false;
  }
  const owner = preferences.peek().name;
  if (!owner) prefer({ name });
  else if (owner !== name) noteOtherPerson(name);
  noteKnock(code, name);
  rememberTable(code, { watching: false });
  return true;
}

/** For someone whom a table turns away. It tells them nothing of who plays there, so they have to know their name. */
export function Knock({ code, onKnocked }: { code: string; onKnocked(): void }) {
  const [isAsking, setAsking] = useState(false);
  const asked = knockedAs(code);
  const words = text.identity;

  async function ask(name: string) {
    if (!(await knockAs(code, name))) return false;
    setAsking(false);
    onKnocked();
    return true;
  }

  if (isAsking)
    return (
      <NameForm
        field="knock"
        label={words.nameThere}
        action={words.ask}
        initial={asked ?? preferences.value.name}
        onName={ask}
      />
    );
  return (
    <>
      {asked && <p class="card">{words.knocked(asked)}</p>}
      <Button onPress={() => setAsking(true)}>{asked ? words.otherName : words.playedHere}</Button>
    </>
  );
}
