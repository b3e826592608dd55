import { hasSeat } from "@dice-night/engine";
import { useState } from "preact/hooks";
import { fetchTable, isMissing } from "../../connection/api.ts";
import { forgetTable, type OpenTable, openTables } from "../../device/open-tables.ts";
import { pastGames } from "../../device/results.ts";
import { findUi } from "../../games/index.ts";
import { day, list } from "../../text/format.ts";
import { home } from "../../text/home.ts";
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

function TableRow({ code, seats }: OpenTable) {
  const lookUp = () => fetchTable(code).catch((error) => void (isMissing(error) && forgetTable(code)));
  const summary = useLoaded(lookUp, code).value;
  const isOurTurn = summary?.phase === "playing" && seats.some((seat) => hasSeat(summary.toMove, seat));
  const state = isOurTurn ? home.yourTurn : summary && home.phases[summary.phase];
  return (
    <LinkRow href={`/${code}`} name={code} notes={[findUi(summary?.game)?.game.name, state]} action={home.return} />
  );
}

export function OpenTables() {
  if (openTables.value.length === 0) return null;
  return (
    <section class="stack tight">
      <h2 class="soft">{home.openTables}</h2>
      <ul class="stack tight">
        {openTables.value.map((table) => (
          <TableRow key={table.code} {...table} />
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
      <h2 class="soft">{home.pastGames}</h2>
      <ul class="stack tight">
        {games.slice(0, count).map(({ id, game, endedAt, players, winners }) => (
          <LinkRow
            key={id}
            href={`/games/${id}`}
            name={findUi(game)?.game.name ?? game}
            notes={[
              day(endedAt),
              players.length > 1 && home.won(list(players.filter((_, seat) => winners.includes(seat)))),
            ]}
            action={home.review}
          />
        ))}
      </ul>
      {games.length > count && (
        <Button look="quiet" onPress={() => setCount(games.length)}>
          {home.allGames(games.length)}
        </Button>
      )}
    </section>
  );
}
