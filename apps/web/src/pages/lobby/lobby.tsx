import { home } from "../../text/home.ts";
import { lobby } from "../../text/lobby.ts";
import { DiceCheck } from "../../ui/dice-check.tsx";
import { Standings } from "../result/standings.tsx";
import type { Room } from "../table/room.ts";
import { GameChoice } from "./game-choice.tsx";
import { Invite } from "./invite.tsx";
import { Seating } from "./seating.tsx";
import { StartButton } from "./start-button.tsx";
import { TableSettings } from "./table-settings.tsx";
import "./lobby.css";

export function Lobby({ room }: { room: Room }) {
  const { table, game } = room;
  const abandoned = game?.known.record.abandoned;
  return (
    <main class="page wide lobby">
      <h1 class="unseen">{lobby.title}</h1>
      <div class="columns">
        <div class="stack">
          {abandoned && (
            <p class="card row spread">
              {lobby.abandoned}
              <a class="button quiet" href={`/games/${game.known.id}`}>
                {home.review}
              </a>
            </p>
          )}
          <Invite code={table.code} />
          <Seating room={room} />
        </div>
        <div class="stack">
          <GameChoice room={room} />
          <TableSettings room={room} />
          <Standings standings={table.standings.value} />
          {abandoned && <DiceCheck record={game.known.record} played={game.ownSeats.length > 0} />}
        </div>
      </div>
      <div class="dock actions">
        <StartButton room={room} label={lobby.start} />
      </div>
    </main>
  );
}
