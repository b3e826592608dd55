import { text } from "../../../text/index.ts";
import { Avatar } from "../../../ui/players/mascot.tsx";
import type { Visit } from "../visit.ts";
import "./standings.css";

export function Standings({ visit: { table, view, seats } }: { visit: Visit }) {
  const ranking = table.ranking.value;
  const own = seats.map((seat) => view.seats[seat]?.player);
  if (ranking.length < 2) return null;
  const { player, points, won, played } = text.result;
  return (
    <section class="card stack tight standings" aria-label={text.result.standings}>
      <h2>{text.result.standings}</h2>
      <table class="grid-table">
        <thead>
          <tr>
            {[player, points, won, played].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ranking.map((row) => (
            <tr key={row.player} class={own.includes(row.player) ? "you" : undefined}>
              <td>
                <span class="player-tag">
                  <Avatar mascot={row} />
                  <bdi class="clip">{row.name}</bdi>
                </span>
              </td>
              <td class="figure">{text.format.number(row.points)}</td>
              <td>{row.wins}</td>
              <td>{row.games}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="soft">{text.result.pointsHow}</p>
    </section>
  );
}
