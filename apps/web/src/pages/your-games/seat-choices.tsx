import { fetchTable } from "../../channel/tables.ts";
import { joined } from "../../storage/joined.ts";
import { importedTokens, type OpenTable, openTables, playWith, tokenAt, tokensAt } from "../../storage/open-tables.ts";
import { text } from "../../text/index.ts";
import { Chip } from "../../ui/controls/button.tsx";
import { useLoaded } from "../../ui/hooks.ts";

export const nameOfTable = ({ code, codeHidden }: OpenTable): string =>
  codeHidden ? text.home.hiddenTable : text.home.table(code);

async function seatsOf(code: string, token: string) {
  const { players = [] } = await fetchTable(code, token);
  return { token, names: players.flatMap(({ own, name }) => (own ? name : [])) };
}

/** There only where a token that is not in use holds a seat. */
function SeatChoice({ table, tokens, used }: { table: OpenTable; tokens: readonly string[]; used: string }) {
  const { code } = table;
  const { value = [] } = useLoaded(() => Promise.all(tokens.map((token) => seatsOf(code, token))), tokens.join());
  // A file that comes back brings a second key to the same players.
  const seated = joined(
    value.filter(({ names }) => names.length > 0),
    ({ names }) => JSON.stringify(names),
    (kept, other) => (other.token === used ? other : kept),
  );
  if (seated.every(({ token }) => token === used)) return null;
  return (
    <fieldset>
      <legend>{text.yourGames.twoSeats(nameOfTable(table))}</legend>
      <div class="chips">
        {seated.map(({ token, names }) => (
          <Chip key={token} on={token === used} onPress={() => playWith(code, token)}>
            <bdi class="line clip">{text.format.list(names)}</bdi>
          </Chip>
        ))}
      </div>
    </fieldset>
  );
}

/** A connection has one token, so a device that has two at a table plays with one at a time. */
export function SeatChoices() {
  const imported = importedTokens.current.value;
  return openTables.value
    .filter(({ code }) => imported.some((each) => each.code === code))
    .map((table) => (
      <SeatChoice key={table.code} table={table} tokens={tokensAt(table.code).sort()} used={tokenAt(table.code)} />
    ));
}
