import type { Standing } from "@dice-night/protocol";
import { text } from "../../../text/index.ts";

export function Standings({ standings }: { standings: readonly Standing[] }) {
  if (standings.length < 2) return null;
  return (
    <section class="card stack tight" aria-label={text.result.standings}>
      <h2>{text.result.standings}</h2>
      <table class="grid-table">
        <thead>
          <tr>
            <th scope="col">{text.result.player}</th>
            <th scope="col">{text.result.won}</th>
            <th scope="col">{text.result.played}</th>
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
