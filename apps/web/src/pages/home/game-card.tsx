import type { Rules } from "@dice-night/engine";
import { useState } from "preact/hooks";
import { navigate } from "../../app/router.ts";
import { refusalIn } from "../../channel/api.ts";
import { createTable } from "../../channel/tables.ts";
import { EMBLEMS } from "../../games/emblems.tsx";
import type { GameInfo } from "../../games/kit/game-info.ts";
import { presetsOf, titleOf } from "../../games/kit/house-rules.ts";
import { pathOf } from "../../site/paths.ts";
import { rememberedRules } from "../../storage/preferences.ts";
import { text, wordsFor } from "../../text/index.ts";
import { Button } from "../../ui/controls/button.tsx";
import { useMedia } from "../../ui/hooks.ts";
import { toast } from "../../ui/layout/notices.tsx";
import { TeamIcon } from "../../ui/players/team.tsx";
import { OnDeviceSheet } from "./on-device-sheet.tsx";

export function GameCard({ info }: { info: GameInfo }) {
  const [isCreating, setCreating] = useState(false);
  const [isChoosingBots, setChoosingBots] = useState(false);
  const isPhone = useMedia("(max-width: 599px), (max-height: 499px)");
  const { game } = info;
  const { name, tagline } = info.words();
  const rules = rememberedRules(game);
  const hasTeams = (each: Rules) => game.setup(each).teams.length > 0;
  const inTeams = presetsOf(info).find((preset) => hasTeams(preset.rules));

  async function create(chosen: Rules) {
    if (isCreating) return;
    setCreating(true);
    try {
      const { code } = await createTable(game.id, chosen);
      navigate(pathOf({ page: "table", code }));
    } catch (error) {
      toast(wordsFor(refusalIn(error)));
      setCreating(false);
    }
  }

  return (
    <section class="card game-card stack" aria-label={name}>
      <div class="row">
        <div class="grow">
          <h3>{titleOf(info, rules)}</h3>
          <p class="soft">{tagline}</p>
        </div>
        {inTeams && (
          <Button look="team-start" onPress={() => create(hasTeams(rules) ? rules : inTeams.rules)}>
            <TeamIcon team={0} /> {inTeams.name} <TeamIcon team={1} />
          </Button>
        )}
      </div>
      <div class="emblem" aria-hidden="true">
        {EMBLEMS[game.id]?.()}
      </div>
      <div class="row">
        <Button look="primary grow" onPress={() => create(rules)}>
          {text.home.withFriends}
        </Button>
        <Button look="grow" onPress={() => setChoosingBots(true)}>
          {isPhone ? text.home.onDevice : text.home.onLargeDevice}
        </Button>
      </div>
      {isChoosingBots && <OnDeviceSheet info={info} rules={rules} onClose={() => setChoosingBots(false)} />}
    </section>
  );
}
