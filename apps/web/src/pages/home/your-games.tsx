import { hasSeat } from "@dice-night/engine";
import { useState } from "preact/hooks";
import { fetchTable, refusalIn } from "../../channel/api.ts";
import { forgetTable, type OpenTable, openTables } from "../../device/open-tables.ts";
import { pastGames } from "../../device/past-games.ts";
import { findUi } from "../../games/index.ts";
import { text } from "../../text/index.ts";
import { Button } from "../../ui/button.tsx";
import { useLoaded } from "../../ui/hooks.ts";

const GAMES_AT_FIRST = 3;

const LinkRow = (props: { href: string; name: string; notes: (string | false | undefined)[]; action: string }) => (
  <li>
    <a class="card link-row row" href={props.href}>
      <strong>{props.name}</strong>
      <span class="soft grow clip">{props.notes.filter(Boolean).join(" · ")}</span>
      <span class="link-action">{props.action}</span>
    </a>
  </li>
);

function TableRow({ table: { code, seats } }: { table: OpenTable }) {
  const lookUp = () =>
    fetchTable(code).catch((error) => void (refusalIn(error)?.reason === "unknownTable" && forgetTable(code)));
  const summary = useLoaded(lookUp, code).value;
  const isOurTurn = summary?.phase === "playing" && seats.some((seat) => hasSeat(summary.toMove, seat));
  const state = isOurTurn ? text.home.yourTurn : summary && text.home.phases[summary.phase];
  return (
    <LinkRow
      href={`/${code}`}
      name={code}
      notes={[findUi(summary?.game)?.words().name, state]}
      action={text.home.return}
    />
  );
}

export function OpenTables() {
  if (openTables.value.length === 0) return null;
  return (
    <section class="stack tight">
      <h2 class="soft">{text.home.openTables}</h2>
      <ul class="stack tight">
        {openTables.value.map((table) => (
          <TableRow key={table.code} table={table} />
        ))}
      </ul>
    </section>
  );
}

export function PastGames() {
  const [count, setCount] = useState(GAMES_AT_FIRST);
  const games = pastGames.value;
  if (games.length === 0) return null;
  return (
    <section class="stack tight">
      <h2 class="soft">{text.home.pastGames}</h2>
      <ul class="stack tight">
        {games.slice(0, count).map(({ id, game, endedAt, players, winners }) => (
          <LinkRow
            key={id}
            href={`/games/${id}`}
            name={findUi(game)?.words().name ?? game}
            notes={[
              text.format.day(endedAt),
              players.length > 1 &&
                text.home.won(text.format.list(players.filter((_, seat) => winners.includes(seat)))),
            ]}
            action={text.home.review}
          />
        ))}
      </ul>
      {games.length > count && (
        <Button look="quiet" onPress={() => setCount(games.length)}>
          {text.home.allGames(games.length)}
        </Button>
      )}
    </section>
  );
}
