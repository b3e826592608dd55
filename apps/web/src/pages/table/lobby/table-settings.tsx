import { CHAT_MODES, PACES, type Settings, TURN_CLOCKS } from "@dice-night/protocol";
import { text } from "../../../text/index.ts";
import { Select, Switch } from "../../../ui/controls/fields.tsx";
import { Fold } from "../../../ui/controls/fold.tsx";
import type { Visit } from "../visit.ts";
import { settingsInForce, takesCountdown } from "./in-force.ts";

type Flag = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

export function SettingFields({ visit: { table, view, online } }: { visit: Visit }) {
  const set = (name: keyof Settings) => (value: Settings[keyof Settings]) => table.send("settings", { [name]: value });
  const flag = (name: Flag, label: string, detail?: string) => (
    <Switch label={label} detail={detail} on={view[name]} onChange={set(name)} />
  );
  const choice = <Name extends keyof Settings>(
    name: Name,
    label: string,
    values: readonly Settings[Name][],
    nameOf: (value: Settings[Name]) => string,
  ) => <Select<Settings[Name]> label={label} value={view[name]} values={values} nameOf={nameOf} onChange={set(name)} />;

  const words = text.settings;
  return (
    <div class="stack tight">
      {online && flag("slow", text.inForce.slow, text.slow.summary)}
      {!view.slow && choice("turnClock", words.turnClock, TURN_CLOCKS, words.clock)}
      {choice("pace", words.pace, PACES, (pace) => words.paces[pace])}
      {takesCountdown(view) && flag("countdown", text.inForce.countdown, words.countdownDetail)}
      {(online || view.rotate) && flag("rotate", text.inForce.rotate, words.rotateDetail)}
      {flag("coach", text.coach.title, words.coachDetail)}
      {online && (
        <>
          {flag("locked", words.locked, words.lockedDetail)}
          {flag("spectatorsAllowed", words.spectators)}
          <Fold title={words.streaming} summary={words.streamingDetail}>
            {choice("chat", text.chat.title, CHAT_MODES, (mode) => words.chats[mode])}
            {flag("newcomersWatch", text.inForce.newcomersWatch, words.newcomersWatchDetail)}
            {flag("codeHidden", words.codeHidden, words.codeHiddenDetail)}
          </Fold>
        </>
      )}
    </div>
  );
}

/** For the menu. Those who cannot set anything read what is set. */
export function TableSettings({ visit }: { visit: Visit }) {
  const inForce = settingsInForce(visit.view);
  if (!visit.may("settings")) return inForce && <p class="card">{inForce}</p>;
  return (
    <Fold title={text.lobby.settings} summary={inForce || text.settings.usual}>
      <SettingFields visit={visit} />
    </Fold>
  );
}
