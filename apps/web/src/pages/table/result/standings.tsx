import type { Named } from "@dice-night/protocol";
import { Fragment } from "preact";
import { text } from "../../../text/index.ts";
import { Avatar } from "../../../ui/players/mascot.tsx";
import type { Visit } from "../visit.ts";
import { partnershipsIn } from "./partnerships.ts";
import "./standings.css";

interface RankedTableProps {
  headings: readonly string[];
  rows: readonly { key: string; who: readonly Named[]; figures: readonly number[] }[];
  own: readonly (string | undefined)[];
}

export const RankedTable = ({ headings, rows, own }: RankedTableProps) => (
  <table class="grid-table">
    <thead>
      <tr>
        {headings.map((heading) => (
          <th key={heading} scope="col">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map(({ key, who, figures }) => (
        <tr key={key} class={who.some(({ player }) => own.includes(player)) ? "you" : undefined}>
          <td>
            <RankedTag who={who} />
          </td>
          {figures.map((figure, column) => (
            <td key={column} class={column === 0 ? "figure" : undefined}>
              {text.format.number(figure)}
            </td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);

/** A player or two partners. Each name gives way by itself, so that a long one does not hide the other. */
export const RankedTag = ({ who }: { who: readonly Named[] }) => (
  <span class="player-tag ranked-tag grow">
    {who.map((row, index) => (
      <Fragment key={row.player}>
        {index > 0 && " & "}
        <Avatar mascot={row} />
        <bdi class="clip">{row.name}</bdi>
      </Fragment>
    ))}
  </span>
);

export function Standings({ visit: { table, view, seats } }: { visit: Visit }) {
  const ranking = table.tonight.value;
  const own = seats.map((seat) => view.seats[seat]?.player);
  if (ranking.length < 2) return null;
  const { player, partners, points, won, played } = text.result;
  const players = ranking.map((row) => ({ key: row.player, who: [row], figures: [row.wins, row.games, row.points] }));
  const pairs = partnershipsIn(ranking).map(({ key, pair, wins, games }) => ({
    key,
    who: pair,
    figures: [wins, games],
  }));
  return (
    <section class="card stack tight standings" aria-label={text.result.standings}>
      <h2>{text.result.standings}</h2>
      <RankedTable headings={[player, won, played, points]} rows={players} own={own} />
      <p class="soft">{text.result.pointsHow}</p>
      {pairs.length > 0 && <RankedTable headings={[partners, won, played]} rows={pairs} own={own} />}
    </section>
  );
}
