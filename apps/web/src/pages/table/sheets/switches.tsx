import type { GameUi } from "../../../games/kit/game-ui.ts";
import { prefer, preferences } from "../../../storage/preferences.ts";
import { text } from "../../../text/index.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Switch } from "../../../ui/controls/fields.tsx";

const FEWER_TAPS = ["autoRoll", "autoForced", "autoClose"] as const;

const SENSES = ["sound", "fast", "stillness", "hints", "coachAfter", "shortcuts"] as const;

const Switches = ({ names }: { names: readonly (typeof FEWER_TAPS | typeof SENSES)[number][] }) => (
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

export const DeviceSwitches = () => <Switches names={[...FEWER_TAPS, ...SENSES]} />;

/** For someone who has just learnt which taps a game takes. */
export const FewerTaps = ({ closesPicks }: Pick<GameUi, "closesPicks">) =>
  preferences.value.offersFewerTaps && (
    <section class="card stack tight" aria-label={text.result.fewerTaps}>
      <div class="row spread">
        <h2>{text.result.fewerTaps}</h2>
        <Button look="quiet" onPress={() => prefer({ offersFewerTaps: false })}>
          {text.result.hide}
        </Button>
      </div>
      <p class="soft">{text.result.fewerTapsHow}</p>
      <Switches names={FEWER_TAPS.filter((name) => closesPicks || name !== "autoClose")} />
    </section>
  );
