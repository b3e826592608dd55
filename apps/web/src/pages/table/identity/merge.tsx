import { useState } from "preact/hooks";
import { text } from "../../../text/index.ts";
import { Button, SureButton } from "../../../ui/controls/button.tsx";
import { Select } from "../../../ui/controls/fields.tsx";
import { toast } from "../../../ui/layout/notices.tsx";
import type { Visit } from "../visit.ts";
import { useRoster } from "./people.tsx";

/** For the host. */
export function Merge({ visit }: { visit: Visit }) {
  const roster = useRoster(visit) ?? [];
  const [picked, pick] = useState({ player: "", into: "" });
  const words = text.identity;
  const find = (id: string) => roster.find(({ player }) => player === id);
  const [one, other] = [find(picked.player), find(picked.into)];

  function nameOf(id: string): string {
    const member = find(id);
    return member ? words.member(member.name, member.games, member.here) : text.lobby.choose;
  }
  const choice = (field: keyof typeof picked, label: string, taken: string) => (
    <Select
      label={label}
      value={picked[field]}
      values={["", ...roster.map(({ player }) => player).filter((id) => id !== taken)]}
      nameOf={nameOf}
      onChange={(id) => pick({ ...picked, [field]: id })}
    />
  );
  const merge = visit.offer("merge", picked, () => {
    visit.close();
    toast(words.merged(other?.name ?? ""));
  });

  return (
    <>
      <p>{words.mergeHow}</p>
      {choice("player", words.thisRow, picked.into)}
      {choice("into", words.isReally, picked.player)}
      {one && other && merge ? (
        <SureButton
          key={picked.player + picked.into}
          look="primary"
          label={words.merge}
          sure={words.mergeSure(one.name, other.name)}
          onPress={merge}
        />
      ) : (
        <Button>{words.merge}</Button>
      )}
    </>
  );
}
