import { hasSeat, isOver, itemAt, range, replaced, type Seat } from "@dice-night/engine";
import { addPlayer, changeSeat } from "@dice-night/engine/sheet";
import { ANIMALS, distinctName, mascotOfSeat } from "@dice-night/protocol";
import { useState } from "preact/hooks";
import { briefly } from "../../games/kit/sides.ts";
import { text } from "../../text/index.ts";
import { IconButton, OfferedButton } from "../../ui/controls/button.tsx";
import { NameForm, Select } from "../../ui/controls/fields.tsx";
import { catchSecondTap } from "../../ui/input/double-tap.ts";
import { PlayerTag } from "../../ui/players/player-tag.tsx";
import { type OpenSheet, rearrange } from "./open-sheet.ts";

const seatsChange = ({ setup, tally }: OpenSheet): boolean => setup.teams.length === 0 && !isOver(tally.position);

function PlayerRow({ open, seat }: { open: OpenSheet; seat: Seat }) {
  const { sheet, players, tally } = open;
  const player = itemAt(players, seat);
  const [isRenaming, setRenaming] = useState(false);
  const isHere = hasSeat(tally.present, seat);

  function rename(typed: string) {
    const name = distinctName(
      typed,
      sheet.players.filter((_, other) => other !== seat),
    );
    rearrange(open, (on) => ({ ...on, players: replaced(on.players, seat, name) }));
    setRenaming(false);
  }

  function comeOrGo() {
    catchSecondTap();
    rearrange(open, (on) => changeSeat(on, seat, isHere ? "leaves" : "joins"));
  }

  return (
    <li class="stack tight" aria-label={player.name}>
      <div class="row">
        <div class={isHere ? "grow" : "grow away"}>
          <PlayerTag player={player} />
        </div>
        <OfferedButton look="quiet" onPress={seatsChange(open) && comeOrGo}>
          {isHere ? text.pad.leaves : text.pad.comesBack}
        </OfferedButton>
        <IconButton
          icon="pencil"
          label={text.pad.rename(player.name)}
          isExpanded={isRenaming}
          onPress={() => setRenaming(!isRenaming)}
        />
      </div>
      {isRenaming && (
        <NameForm
          field={`${sheet.id} ${seat}`}
          label={text.lobby.name}
          action={text.common.save}
          initial={player.name}
          isPerson={false}
          onName={rename}
        />
      )}
    </li>
  );
}

function Newcomer({ open }: { open: OpenSheet }) {
  const { sheet, players } = open;
  const [picked, pick] = useState<Seat>();
  const after = picked ?? players.length - 1;

  function add(typed: string): boolean {
    const mascots = players.map(({ mascot }) => mascot);
    const unused = ANIMALS.findIndex((animal) => mascots.every((mascot) => mascot.animal !== animal));
    mascots.splice(after + 1, 0, mascotOfSeat(unused));
    pick(undefined);
    return rearrange(open, (on) => ({ ...addPlayer(on, after + 1, distinctName(typed, sheet.players)), mascots }));
  }

  return (
    <div class="card stack tight">
      <Select<Seat>
        label={text.pad.sitsAfter}
        value={after}
        values={range(players.length)}
        nameOf={(seat) => briefly(itemAt(players, seat)).name}
        onChange={pick}
      />
      <NameForm field="newcomer" label={text.pad.newcomer} action={text.pad.add} isPerson={false} onName={add} />
    </div>
  );
}

/** Someone joins late, leaves early, comes back, or gets another name. */
export const PlayerList = ({ open }: { open: OpenSheet }) => (
  <>
    <ul>
      {open.players.map(({ seat }) => (
        <PlayerRow key={seat} open={open} seat={seat} />
      ))}
    </ul>
    {seatsChange(open) && <Newcomer open={open} />}
    {!isOver(open.tally.position) && (
      <p class="soft">
        {open.setup.teams.length > 0
          ? text.pad.standIn
          : open.setup.lowestWins
            ? text.pad.missedRounds
            : text.pad.missedTurns}
      </p>
    )}
  </>
);
