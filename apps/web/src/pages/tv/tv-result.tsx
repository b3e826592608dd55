import type { TableClient } from "../../channel/table-client.ts";
import { text } from "../../text/index.ts";
import { Avatar } from "../../ui/players/mascot.tsx";
import type { LiveGame } from "../table/live-game.ts";
import { Awards, Predictions, prizesOf, useHighlights } from "../table/result/awards.tsx";
import { AlsoPlayed, afterReveal, Podium } from "../table/result/podium.tsx";

/** Tonight's standings have room for this many names, and a result for this many players at full size. */
const NAMED = 8;

function Tonight({ table }: { table: TableClient }) {
  const ranking = table.ranking.value.slice(0, NAMED);
  if (ranking.length < 2) return null;
  return (
    <section class="card tonight revealed" aria-label={text.result.standings}>
      <h2>{text.result.standings}</h2>
      <ol>
        {ranking.map((row) => (
          <li key={row.player} class="player-tag">
            <Avatar mascot={row} />
            <bdi class="grow clip">{row.name}</bdi> <span class="figure">{text.format.number(row.points)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function TvResult({ table, game }: { table: TableClient; game: LiveGame }) {
  const highlights = useHighlights(game, true);
  return (
    <div class={game.players.length > NAMED ? "tv-result many" : "tv-result"} style={afterReveal(game)}>
      <div class="tv-placings stack">
        <Podium game={game} />
        <AlsoPlayed game={game} />
      </div>
      <div class="tv-story stack">
        <Awards prizes={prizesOf(game, highlights)} />
        <Tonight table={table} />
        <Predictions table={table} game={game} />
      </div>
    </div>
  );
}
