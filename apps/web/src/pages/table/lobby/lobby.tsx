import { Bests } from "../../../games/kit/bests.tsx";
import { briefly } from "../../../games/kit/sides.ts";
import { bestsUnder } from "../../../storage/bests.ts";
import { text } from "../../../text/index.ts";
import { ButtonLink } from "../../../ui/controls/button.tsx";
import { Fold } from "../../../ui/controls/fold.tsx";
import { onDemand } from "../../../ui/on-demand.tsx";
import { PickWinner } from "../pick-winner.tsx";
import { isLasting, type Visit } from "../visit.ts";
import { InviteBar } from "./invite.tsx";
import { Offers } from "./offers.tsx";
import { Seating } from "./seating.tsx";
import { StartButton } from "./start-button.tsx";
import { TableGame } from "./table-game.tsx";
import "./lobby.css";

const Standings = onDemand(async () => (await import("../result/standings.tsx")).Standings);
const Gathering = onDemand(async () => (await import("../club/gathering.tsx")).Gathering);
const DiceCheck = onDemand(async () => (await import("../../../games/kit/dice-check.tsx")).DiceCheck);

const LEADERS_NAMED = 3;

function FoldedStandings({ visit }: { visit: Visit }) {
  const ranking = visit.table.tonight.value;
  if (ranking.length < 2) return null;
  const leaders = ranking.slice(0, LEADERS_NAMED).map((row) => `${briefly(row).name} ${text.format.number(row.wins)}`);
  return (
    <Fold title={text.result.standings} summary={leaders.join(" · ")}>
      <Standings visit={visit} isPart />
    </Fold>
  );
}

export function Lobby({ visit }: { visit: Visit }) {
  const { info, rules, game, online } = visit;
  const abandoned = game?.known.record.abandoned && (online || game.known.steps.length > 0);
  return (
    <main class="page wide lobby">
      <h1 class="unseen">{text.lobby.title}</h1>
      <div class="columns">
        <div class="stack">
          {abandoned && (
            <p class="card row spread">
              {text.lobby.abandoned}
              <ButtonLink look="quiet" to={{ page: "review", id: game.known.id }}>
                {text.home.review}
              </ButtonLink>
            </p>
          )}
          {online && visit.isHost && <InviteBar visit={visit} code={online.code} />}
          {isLasting(visit) && <Gathering visit={visit} isPart />}
          <Offers visit={visit} />
          <Seating visit={visit} />
        </div>
        <div class="stack">
          <TableGame visit={visit} />
          <PickWinner visit={visit} />
          <Bests bests={bestsUnder(info.game, rules)} />
          <FoldedStandings visit={visit} />
          {abandoned && online && <DiceCheck record={game.known.record} played={game.ownSeats.length > 0} isPart />}
        </div>
      </div>
      <div class="dock actions">
        <StartButton visit={visit} />
      </div>
    </main>
  );
}
