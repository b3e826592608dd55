import { chosenOptions } from "@dice-night/engine";
import { hasFreeSeat, type TableView } from "@dice-night/protocol";
import { useRef } from "preact/hooks";
import { useIsReturn } from "../../../app/place.ts";
import type { TableClient } from "../../../channel/table-client.ts";
import { findInfo } from "../../../games/infos.ts";
import type { GameInfo } from "../../../games/kit/game-info.ts";
import { type Bots, rememberedRules } from "../../../storage/preferences.ts";
import { isUnnamed } from "../../../text/languages.ts";
import { MissingPage } from "../../../ui/layout/page.tsx";
import { takeWish } from "../../next-game.ts";
import { DeviceTable, ownName } from "./device-table.tsx";

async function seatBots(table: TableClient, { count, level }: Bots): Promise<void> {
  const bots = table.view.peek()?.seats.filter(({ bot }) => bot) ?? [];
  for (const { player } of bots) await table.send("remove", { player });
  for (let added = 0; added < count; added++) {
    const view = table.view.peek();
    if (view && hasFreeSeat(view)) await table.send("addBot", { level });
  }
}

/** Goes on with the unfinished game, or begins one with the players of last time and the rules chosen last. */
async function playOn(table: TableClient, view: TableView, { game }: GameInfo, isReturn: boolean): Promise<void> {
  const wish = takeWish(game.id);
  // Whoever comes back finds the lobby or the result that they left.
  if (!wish && (isReturn || view.phase === "playing")) return;
  if (view.phase === "playing") await table.send("abandon", {});
  const unnamed = view.seats.find(({ name, bot }) => isUnnamed(name) && !bot);
  if (unnamed) await table.send("rename", { player: unnamed.player, name: ownName() });
  await table.send("configure", { game: game.id, rules: chosenOptions(game, rememberedRules(game)) });
  if (wish === "lobby") return;
  if (wish) await seatBots(table, wish);
  await table.send("start", { fill: true });
}

export function LocalPage({ game, isBehind }: { game: string | undefined; isBehind: boolean }) {
  const info = findInfo(game);
  const isReturn = useRef(useIsReturn());
  if (!info) return <MissingPage />;
  const first = { game: info.game, rules: rememberedRules(info.game) };
  return (
    <DeviceTable
      title={info.words().name}
      first={first}
      isBehind={isBehind}
      prepare={async (table, view) => {
        await playOn(table, view, info, isReturn.current);
        // The table may yet be taken back from another tab.
        isReturn.current = true;
      }}
    />
  );
}
