import type { Rules } from "@dice-night/engine";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { navigate } from "../../app/router.ts";
import { refusalIn } from "../../channel/api.ts";
import { createTable } from "../../channel/tables.ts";
import { EMBLEMS } from "../../games/emblems.tsx";
import { GAME_INFOS } from "../../games/infos.ts";
import type { GameInfo } from "../../games/kit/game-info.ts";
import { presetsOf, titleOf } from "../../games/kit/house-rules.ts";
import { pathOf } from "../../site/paths.ts";
import { rememberedRules } from "../../storage/preferences.ts";
import { text, wordsFor } from "../../text/index.ts";
import { Button } from "../../ui/controls/button.tsx";
import { toast } from "../../ui/layout/notices.tsx";
import { TeamIcon } from "../../ui/players/team.tsx";

interface Start {
  readonly game: string;
  readonly rules: Rules;
  readonly title: string;
  readonly detail: string;
  readonly emblem: ComponentChildren;
}

/** A game with the rules that it last had, and beside it its way of playing in teams, if it has one. */
function startsOf(info: GameInfo): Start[] {
  const { game } = info;
  const hasTeams = (rules: Rules) => game.setup(rules).teams.length > 0;
  const last = rememberedRules(game);
  const presets = presetsOf(info);
  const [plain = last, inTeams] = [false, true].map((wanted) =>
    [last, game.readRules({}), ...presets.map(({ rules }) => rules)].find((rules) => hasTeams(rules) === wanted),
  );
  const { tagline } = info.words();
  const starts = [{ rules: plain, title: titleOf(info, plain), detail: tagline, emblem: EMBLEMS[game.id]?.() }];
  if (inTeams) {
    starts.push({
      rules: inTeams,
      title: presets.find(({ rules }) => hasTeams(rules))?.name ?? "",
      detail: text.home.inTeams(info.words().name),
      emblem: [0, 1].map((team) => <TeamIcon key={team} team={team} />),
    });
  }
  return starts.map((start) => ({ ...start, game: game.id }));
}

/** One tap opens a table. */
export function WithFriends() {
  const [isCreating, setCreating] = useState(false);

  async function create({ game, rules }: Start) {
    if (isCreating) return;
    setCreating(true);
    try {
      const { code } = await createTable(game, rules);
      navigate(pathOf({ page: "table", code }));
    } catch (error) {
      toast(wordsFor(refusalIn(error)));
      setCreating(false);
    }
  }

  return (
    <section class="card stack" aria-labelledby="with-friends">
      <h2 id="with-friends">{text.home.withFriends}</h2>
      <div class="starts">
        {GAME_INFOS.flatMap(startsOf).map((start) => (
          <Button key={start.title} look="primary start" detail={start.detail} onPress={() => create(start)}>
            <span class="emblem" aria-hidden="true">
              {start.emblem}
            </span>
            {start.title}
          </Button>
        ))}
      </div>
    </section>
  );
}
