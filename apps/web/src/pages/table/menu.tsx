import { forgetTable } from "../../device/open-tables.ts";
import { prefer, preferences } from "../../device/preferences.ts";
import { navigate } from "../../router.ts";
import { common } from "../../text/common.ts";
import { invite, lobby } from "../../text/lobby.ts";
import { menu, play } from "../../text/table.ts";
import { Button, SureButton } from "../../ui/button.tsx";
import { Switch } from "../../ui/fields.tsx";
import { TableSettings } from "../lobby/table-settings.tsx";
import type { Room } from "./room.ts";

const SWITCHES = ["sound", "fast", "stillness", "hints", "shortcuts"] as const;

export function Menu({ room }: { room: Room }) {
  const { table, view, seats, isHost, open } = room;
  const isPlaying = view.phase === "playing";
  const isSeated = seats.length > 0;

  function leave() {
    if (!table.send("leave", {})) return;
    if (!isPlaying) forgetTable(table.code);
    navigate("/");
  }

  return (
    <>
      <div class="menu-buttons">
        <Button onPress={() => open("players")}>{lobby.players}</Button>
        {isPlaying && (isSeated || isHost) && (
          <Button onPress={() => table.send("pause", { paused: !view.paused }) && open(null)}>
            {view.paused ? play.resume : play.pause}
          </Button>
        )}
        {isSeated && <Button onPress={() => table.send("transfer", {})}>{invite.transferTitle}</Button>}
        <a class="button" href="/">
          {common.home}
        </a>
      </div>
      <div>
        {SWITCHES.map((name) => (
          <Switch
            key={name}
            label={menu[name]}
            on={preferences.value[name]}
            onChange={(on) => prefer({ [name]: on })}
          />
        ))}
      </div>
      <TableSettings room={room} />
      {isPlaying && isHost && (
        <SureButton
          label={menu.abandon}
          sure={menu.abandonSure}
          onPress={() => table.send("abandon", {}) && open(null)}
        />
      )}
      {isSeated && <SureButton label={menu.leave} sure={menu.leaveSure} onPress={leave} />}
    </>
  );
}
