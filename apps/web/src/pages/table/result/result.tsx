import { DiceCheck } from "../../../games/dice-check.tsx";
import { ScoreSheet } from "../../../games/score-sheet.tsx";
import { text } from "../../../text/index.ts";
import { OfferedButton } from "../../../ui/button.tsx";
import { useLasted } from "../../../ui/hooks.ts";
import type { LiveGame } from "../live-game.ts";
import { Offers } from "../lobby/offers.tsx";
import { StartButton } from "../lobby/start-button.tsx";
import { Waiting } from "../lobby/unseated.tsx";
import { FewerTaps } from "../switches.tsx";
import type { Visit } from "../visit.ts";
import { PersonalBests } from "./personal-bests.tsx";
import { Podium } from "./podium.tsx";
import { Standings } from "./standings.tsx";

/** The rematch button lies where the game's main button was, so it waits out a tap meant for that. */
const ARMED_AFTER_MS = 800;

export function Result({ visit, game }: { visit: Visit; game: LiveGame }) {
  const { table, online, offer } = visit;
  const { id, record } = game.known;
  const isArmed = useLasted(ARMED_AFTER_MS, id);
  return (
    <main class="page wide result">
      <div class="columns">
        <div class="stack">
          <Offers visit={visit} />
          <Podium game={game} />
          <PersonalBests game={game} />
          <a class="button" href={`/games/${id}`}>
            {text.result.review}
          </a>
          <OfferedButton onPress={offer("toLobby", {})}>{text.result.changeGame}</OfferedButton>
          <Waiting visit={visit} />
          {game.ownSeats.length > 0 && <FewerTaps />}
        </div>
        <div class="stack">
          <div class="card">
            <ScoreSheet {...game} />
          </div>
          <Standings ranking={table.ranking.value} />
          {online && <DiceCheck record={record} played={game.ownSeats.length > 0} />}
        </div>
      </div>
      <div class="dock actions">
        <StartButton visit={visit} label={text.lobby.rematch} isArmed={isArmed} />
      </div>
    </main>
  );
}
