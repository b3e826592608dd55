import type { Ranked } from "@dice-night/protocol";
import { text } from "../../../text/index.ts";

export function Standings({ ranking }: { ranking: readonly Ranked[] }) {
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
            <tr key={row.player}>
              <td class="clip">
                <bdi>{row.name}</bdi>
              </td>
              <td class="figure">{row.points}</td>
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
