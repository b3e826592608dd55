import type { LiveGame } from "../../show/live-game.ts";
import { lobby } from "../../text/lobby.ts";
import { result } from "../../text/result.ts";
import { Button } from "../../ui/button.tsx";
import { DiceCheck } from "../../ui/dice-check.tsx";
import { useLasted } from "../../ui/hooks.ts";
import { ScoreSheet } from "../../ui/score-sheet.tsx";
import { StartButton } from "../lobby/start-button.tsx";
import { Waiting } from "../lobby/waiting.tsx";
import type { Room } from "../table/room.ts";
import { PersonalBests } from "./personal-bests.tsx";
import { Podium } from "./podium.tsx";
import { Standings } from "./standings.tsx";

/** The rematch button lies where the game's main button was, so it waits out a tap meant for that. */
const ARMED_AFTER_MS = 800;

export function Result({ room, game }: { room: Room; game: LiveGame }) {
  const { table, isHost } = room;
  const { id, record } = game.known;
  const isArmed = useLasted(ARMED_AFTER_MS, id);
  return (
    <main class="page wide result">
      <div class="columns">
        <div class="stack">
          <Podium game={game} />
          <PersonalBests game={game} />
          <a class="button" href={`/games/${id}`}>
            {result.review}
          </a>
          {isHost && <Button onPress={() => table.send("toLobby", {})}>{result.changeGame}</Button>}
          <Waiting room={room} />
        </div>
        <div class="stack">
          <div class="card">
            <ScoreSheet {...game} />
          </div>
          <Standings standings={table.standings.value} />
          <DiceCheck record={record} played={game.ownSeats.length > 0} />
        </div>
      </div>
      <div class="dock actions">
        <StartButton room={room} label={lobby.rematch} isArmed={isArmed} />
      </div>
    </main>
  );
}
