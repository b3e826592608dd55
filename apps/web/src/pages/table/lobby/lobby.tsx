import { bestsUnder } from "../../../device/bests.ts";
import { Bests } from "../../../games/bests.tsx";
import { DiceCheck } from "../../../games/dice-check.tsx";
import { text } from "../../../text/index.ts";
import { Standings } from "../result/standings.tsx";
import { tableGame, type Visit } from "../visit.ts";
import { GameChoice, RulesAtAGlance } from "./game-choice.tsx";
import { Invite } from "./invite.tsx";
import { Offers } from "./offers.tsx";
import { Seating } from "./seating.tsx";
import { StartButton } from "./start-button.tsx";
import { TableSettings } from "./table-settings.tsx";

export function Lobby({ visit }: { visit: Visit }) {
  const { table, view, game, online } = visit;
  const { ui, rules } = tableGame(view);
  const isChoosing = visit.may("configure");
  const abandoned = game?.known.record.abandoned && (online || game.known.steps.length > 0);
  return (
    <main class="page wide lobby">
      <h1 class="unseen">{text.lobby.title}</h1>
      <div class="columns">
        <div class="stack">
          {abandoned && (
            <p class="card row spread">
              {text.lobby.abandoned}
              <a class="button quiet" href={`/games/${game.known.id}`}>
                {text.home.review}
              </a>
            </p>
          )}
          {online && <Invite code={online.code} />}
          {!isChoosing && <RulesAtAGlance visit={visit} />}
          <Offers visit={visit} />
          <Seating visit={visit} />
        </div>
        <div class="stack">
          {isChoosing && <GameChoice visit={visit} />}
          {isChoosing && <RulesAtAGlance visit={visit} />}
          <Bests bests={bestsUnder(ui.game, rules)} />
          <TableSettings visit={visit} />
          <Standings ranking={table.ranking.value} />
          {abandoned && online && <DiceCheck record={game.known.record} played={game.ownSeats.length > 0} />}
        </div>
      </div>
      <div class="dock actions">
        <StartButton visit={visit} label={text.lobby.start} />
      </div>
    </main>
  );
}
