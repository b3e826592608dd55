import { prefer, preferences } from "../../../storage/preferences.ts";
import { text } from "../../../text/index.ts";
import { Switch } from "../../../ui/controls/fields.tsx";
import { Fold } from "../../../ui/controls/fold.tsx";
import { ChatSwitch } from "./chat.tsx";

const FOLDED = [
  "autoRoll",
  "autoForced",
  "autoClose",
  "fast",
  "stillness",
  "hints",
  "coachAfter",
  "shortcuts",
] as const;

const Switches = ({ names }: { names: readonly ("sound" | (typeof FOLDED)[number])[] }) => (
  <div>
    {names.map((name) => (
      <Switch
        key={name}
        label={text.menu[name]}
        on={preferences.value[name]}
        onChange={(on) => prefer({ [name]: on })}
      />
    ))}
  </div>
);

export const DeviceSwitches = () => (
  <>
    <Switches names={["sound"]} />
    <Fold title={text.menu.device} summary={text.menu.deviceDetail}>
      <Switches names={FOLDED} />
      <ChatSwitch />
    </Fold>
  </>
);
