import { presetOf } from "@dice-night/engine";
import { differenceNames, titleOf } from "../../../games/kit/house-rules.ts";
import { GamePrimer } from "../../../games/primers.tsx";
import { nameOfRules } from "../../../storage/rule-sets.ts";
import { text } from "../../../text/index.ts";
import { Button, OfferedButton } from "../../../ui/controls/button.tsx";
import type { Visit } from "../visit.ts";
import { settingsInForce } from "./in-force.ts";

/** What the table will play, and how. All that can be chosen is a sheet away. */
export function TableGame({ visit: { view, info, rules, may, open } }: { visit: Visit }) {
  const isPreset = presetOf(info.game, rules) !== undefined;
  const remarks = [...(isPreset ? [] : differenceNames(info, rules)), settingsInForce(view)].filter(Boolean);
  const ownName = nameOfRules(info.game, rules);
  const chooses = may("configure");
  return (
    <section class="card stack table-game" aria-label={text.lobby.game}>
      <div>
        <h2>{isPreset ? titleOf(info, rules) : info.words().name}</h2>
        {ownName && <bdi class="line">{ownName}</bdi>}
        <p class="soft">{remarks.join(" · ")}</p>
      </div>
      {chooses && (
        <div class="row">
          <Button look="grow" onPress={() => open("game")}>
            {text.lobby.changeGame}
          </Button>
          <OfferedButton look="grow" onPress={may("settings") && (() => open("settings"))}>
            {text.lobby.settings}
          </OfferedButton>
        </div>
      )}
      <GamePrimer info={info} rules={rules} />
      <OfferedButton look="quiet" onPress={!chooses && (() => open("game"))}>
        {text.lobby.aboutRules}
      </OfferedButton>
    </section>
  );
}
