import type { TableClient } from "../../channel/table-client.ts";
import { text } from "../../text/index.ts";
import type { LiveGame } from "../table/live-game.ts";
import { Awards, Predictions, prizesOf, useHighlights } from "../table/result/awards.tsx";
import { partnershipsIn } from "../table/result/partnerships.ts";
import { AlsoPlayed, afterReveal, Podium } from "../table/result/podium.tsx";
import { RankedTag } from "../table/result/standings.tsx";
import { TurningRollCard, useTurningRoll } from "../table/result/turning-roll.tsx";

/** Tonight's standings have room for this many names, and a result for this many players at full size. */
const NAMED = 8;

const PARTNERSHIPS = 2;

/** Beside the roll that turned the game. */
const AWARDS = 2;

function Tonight({ table, game }: { table: TableClient; game: LiveGame }) {
  const ranking = table.tonight.value;
  if (ranking.length < 2) return null;
  const pairs = game.setup.teams.length > 0 ? partnershipsIn(ranking).slice(0, PARTNERSHIPS) : [];
  return (
    <section class="card tonight revealed" aria-label={text.result.standings}>
      <h2>{text.result.standings}</h2>
      <ol>
        {ranking.slice(0, NAMED - 2 * pairs.length).map((row) => (
          <li key={row.player} class="player-tag">
            <RankedTag who={[row]} />{" "}
            <span class="figure" role="img" aria-label={text.awards.wonOf(row.wins, row.games)}>
              {`${text.format.number(row.wins)} 🏆`}
            </span>
          </li>
        ))}
        {pairs.map(({ key, pair, wins, games }) => (
          <li key={key} class="player-tag partnership">
            <RankedTag who={pair} /> <span class="figure">{text.awards.wonOf(wins, games)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function TvResult({ table, game }: { table: TableClient; game: LiveGame }) {
  const highlights = useHighlights(game, true);
  const turning = useTurningRoll(game);
  return (
    <div class={game.players.length > NAMED ? "tv-result many" : "tv-result"} style={afterReveal(game)}>
      <div class="tv-placings stack">
        <Podium game={game} />
        <AlsoPlayed game={game} />
      </div>
      <div class="tv-story stack">
        <TurningRollCard game={game} turning={turning} />
        <Awards prizes={prizesOf(game, highlights, turning).slice(0, turning === null ? undefined : AWARDS)} />
        <Tonight table={table} game={game} />
        <Predictions table={table} game={game} />
      </div>
    </div>
  );
}
