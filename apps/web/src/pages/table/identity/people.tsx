import type { Member, Named } from "@dice-night/protocol";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../../ui/controls/button.tsx";
import { Avatar } from "../../../ui/players/mascot.tsx";
import type { Visit } from "../visit.ts";
import "./people.css";

/** Everyone whom the table knows, as it stood when this was first shown. Undefined until it has said. */
export function useRoster({ table }: Pick<Visit, "table">): Member[] | undefined {
  const [roster, setRoster] = useState<Member[]>();
  const isOnline = table.channel.online.value;
  useEffect(() => {
    if (isOnline) table.channel.send("roster", {});
    return table.listen(({ type, payload }) => type === "roster" && setRoster(payload));
  }, [table, isOnline]);
  return roster?.map((member) => ({ ...member, name: table.shown(member.name) }));
}

/** A button for each. */
export const PeopleChoice = ({
  label,
  people,
  onPick,
}: {
  label: string;
  people: readonly Named[];
  onPick(who: Named): void;
}) => (
  <fieldset class="people-choice row wrap">
    <legend>{label}</legend>
    {people.map((who) => (
      <Button key={who.player} onPress={() => onPick(who)}>
        <Avatar mascot={who} /> <bdi class="clip">{who.name}</bdi>
      </Button>
    ))}
  </fieldset>
);
