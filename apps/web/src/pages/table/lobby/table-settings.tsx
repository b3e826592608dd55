import { CHAT_MODES, type ClientMessages, PACES, TURN_CLOCKS } from "@dice-night/protocol";
import { text } from "../../../text/index.ts";
import { Select, Switch } from "../../../ui/controls/fields.tsx";
import { Fold } from "../../../ui/controls/fold.tsx";
import type { Visit } from "../visit.ts";
import { settingsInForce, takesCountdown } from "./in-force.ts";

export function TableSettings({ visit: { table, view, online, may } }: { visit: Visit }) {
  const change = (changed: ClientMessages["settings"]) => table.send("settings", changed);
  const inForce = settingsInForce(view);
  if (!may("settings")) return inForce && <p class="card">{inForce}</p>;
  return (
    <Fold title={text.settings.title} summary={inForce || text.settings.usual}>
      <Select<(typeof TURN_CLOCKS)[number]>
        label={text.settings.turnClock}
        value={TURN_CLOCKS.find((seconds) => seconds === view.turnClock) ?? 0}
        values={TURN_CLOCKS}
        nameOf={text.settings.clock}
        onChange={(turnClock) => change({ turnClock })}
      />
      <Select
        label={text.settings.pace}
        value={view.pace}
        values={PACES}
        nameOf={(pace) => text.settings.paces[pace]}
        onChange={(pace) => change({ pace })}
      />
      {takesCountdown(view) && (
        <Switch
          label={text.inForce.countdown}
          detail={text.settings.countdownDetail}
          on={view.countdown}
          onChange={(countdown) => change({ countdown })}
        />
      )}
      {(online || view.rotate) && (
        <Switch
          label={text.inForce.rotate}
          detail={text.settings.rotateDetail}
          on={view.rotate}
          onChange={(rotate) => change({ rotate })}
        />
      )}
      <Switch
        label={text.settings.coach}
        detail={text.settings.coachDetail}
        on={view.coach}
        onChange={(coach) => change({ coach })}
      />
      {online && (
        <>
          <Switch
            label={text.settings.locked}
            detail={text.settings.lockedDetail}
            on={view.locked}
            onChange={(locked) => change({ locked })}
          />
          <Switch
            label={text.settings.spectators}
            on={view.spectatorsAllowed}
            onChange={(spectatorsAllowed) => change({ spectatorsAllowed })}
          />
          <h3>{text.settings.streaming}</h3>
          <Select
            label={text.settings.chat}
            value={view.chat}
            values={CHAT_MODES}
            nameOf={(mode) => text.settings.chats[mode]}
            onChange={(chat) => change({ chat })}
          />
          <Switch
            label={text.inForce.newcomersWatch}
            detail={text.settings.newcomersWatchDetail}
            on={view.newcomersWatch}
            onChange={(newcomersWatch) => change({ newcomersWatch })}
          />
          <Switch
            label={text.settings.codeHidden}
            detail={text.settings.codeHiddenDetail}
            on={view.codeHidden}
            onChange={(codeHidden) => change({ codeHidden })}
          />
        </>
      )}
    </Fold>
  );
}
