import { type ClientMessages, type TableView, TURN_CLOCKS } from "@dice-night/protocol";
import { settings } from "../../text/lobby.ts";
import { Select, Switch } from "../../ui/fields.tsx";
import type { Room } from "../table/room.ts";

/** The settings that differ from a new table's, for everyone to see. */
export const settingsInForce = (view: TableView): string =>
  [
    view.turnClock > 0 && settings.clockIs(view.turnClock),
    view.coach && settings.coachOn,
    view.locked && settings.isLocked,
    !view.spectatorsAllowed && settings.noSpectators,
  ]
    .filter(Boolean)
    .join(" · ");

export function TableSettings({ room: { table, view, isHost } }: { room: Room }) {
  const change = (changed: ClientMessages["settings"]) => table.send("settings", changed);
  const inForce = settingsInForce(view);
  if (!isHost) return inForce && <p class="card">{inForce}</p>;
  return (
    <details class="card fold">
      <summary>
        {settings.title} <span class="soft">{inForce}</span>
      </summary>
      <div class="stack tight">
        <Select<(typeof TURN_CLOCKS)[number]>
          label={settings.turnClock}
          value={TURN_CLOCKS.find((seconds) => seconds === view.turnClock) ?? 0}
          values={TURN_CLOCKS}
          nameOf={settings.clock}
          onChange={(turnClock) => change({ turnClock })}
        />
        <Switch
          label={settings.coach}
          detail={settings.coachDetail}
          on={view.coach}
          onChange={(coach) => change({ coach })}
        />
        <Switch
          label={settings.locked}
          detail={settings.lockedDetail}
          on={view.locked}
          onChange={(locked) => change({ locked })}
        />
        <Switch
          label={settings.spectators}
          on={view.spectatorsAllowed}
          onChange={(spectatorsAllowed) => change({ spectatorsAllowed })}
        />
      </div>
    </details>
  );
}
