import type { Named } from "@dice-night/protocol";
import { text } from "../../../text/index.ts";
import { knockAs } from "./knock.tsx";
import { PeopleChoice } from "./people.tsx";

interface ReturnersProps {
  code: string;
  people: readonly Named[];
  /** A name as it may be shown. */
  shown(name: string): string;
  onKnocked(): void;
}

/** On an invitation: the people who are away, one of whom may be holding this device. */
export function Returners({ code, people, shown, onKnocked }: ReturnersProps) {
  async function pick({ player }: Named) {
    const name = people.find((each) => each.player === player)?.name ?? "";
    if (await knockAs(code, name, player)) onKnocked();
  }
  return (
    <PeopleChoice
      label={text.invitation.returners}
      people={people.map((who) => ({ ...who, name: shown(who.name) }))}
      onPick={pick}
    />
  );
}
