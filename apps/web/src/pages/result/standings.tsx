import type { Standing } from "@dice-night/protocol";
import { result } from "../../text/result.ts";

export function Standings({ standings }: { standings: readonly Standing[] }) {
  if (standings.length < 2) return null;
  return (
    <section class="card stack tight" aria-label={result.standings}>
      <h2>{result.standings}</h2>
      <table class="grid-table">
        <thead>
          <tr>
            <th scope="col">{result.player}</th>
            <th scope="col">{result.won}</th>
            <th scope="col">{result.played}</th>
          </tr>
        </thead>
        <tbody>
          {standings.map(({ name, wins, games }, place) => (
            <tr key={place}>
              <td>{name}</td>
              <td>{wins}</td>
              <td>{games}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
