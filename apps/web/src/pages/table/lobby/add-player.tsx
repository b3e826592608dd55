import type { Seat } from "@dice-night/engine";
import { BOT_LEVELS } from "@dice-night/protocol";
import { noteOtherPerson } from "../../../storage/people.ts";
import { text } from "../../../text/index.ts";
import { Button, OfferedButton } from "../../../ui/controls/button.tsx";
import { NameForm } from "../../../ui/controls/fields.tsx";
import { Lend } from "../identity/lend.tsx";
import type { Visit } from "../visit.ts";

/** The ways to fill a free seat. Only in teams does it matter which. */
export function AddPlayer({ visit, seat: tapped }: { visit: Visit; seat: Seat }) {
  const { table, view, setup, seats, may, offer, close } = visit;
  const inTeams = setup.teams.length > 0;
  const seat = inTeams ? tapped : undefined;
  const [own] = seats;
  const moveHere = () => offer("swap", { player: view.seats[own ?? 0]?.player, to: tapped }, close);
  const sit = own === undefined ? offer("sit", { seat }, close) : inTeams && seats.length === 1 && moveHere();

  async function add(name: string) {
    const isDone = (await table.send("addPlayer", { name, seat })) === "done";
    if (isDone && own !== undefined) noteOtherPerson(name);
    if (isDone) close();
    return isDone;
  }

  return (
    <>
      <OfferedButton look="primary" onPress={sit}>
        {text.lobby.sit}
      </OfferedButton>
      {visit.isHost && (
        <fieldset class="chips">
          <legend>{text.lobby.addBot}</legend>
          {BOT_LEVELS.map((level) => (
            <Button key={level} detail={text.common.botStyles[level]} onPress={offer("addBot", { level, seat }, close)}>
              {text.common.botLevels[level]}
            </Button>
          ))}
        </fieldset>
      )}
      {(may("addPlayer") || seats.length > 0) && (
        <NameForm field="addPlayer" label={text.lobby.addPlayer} action={text.lobby.add} onName={add} />
      )}
      {visit.online && <Lend visit={visit} />}
    </>
  );
}
