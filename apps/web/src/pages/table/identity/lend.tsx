import type { Named } from "@dice-night/protocol";
import { noteOtherPerson } from "../../../storage/people.ts";
import { text } from "../../../text/index.ts";
import type { Visit } from "../visit.ts";
import { PeopleChoice, useRoster } from "./people.tsx";

/** Asks for someone who is away to play on this device. Their games here are not its owner's. */
export function playHere({ table, place, close }: Visit, { player, name }: Pick<Named, "player" | "name">): void {
  if (place.invite) noteOtherPerson(name);
  void table.send("claim", { player }).then((outcome) => outcome === "done" && close());
}

/** With `isAlone` it is all that its sheet has, and says so where there is nobody. */
export function Lend({ visit, isAlone }: { visit: Visit; isAlone?: boolean }) {
  const roster = useRoster(visit);
  const absent = roster?.filter(({ here, own }) => !here && !own) ?? [];
  if (absent.length === 0) return isAlone && <p>{roster ? text.identity.nobodyAway : text.common.loading}</p>;
  return (
    <>
      <PeopleChoice label={text.identity.whoPlaysHere} people={absent} onPick={(who) => playHere(visit, who)} />
      <p class="soft">{text.identity.lendHow}</p>
    </>
  );
}
