import { chosenOptions, type Game, type Rules, withOption } from "@dice-night/engine";
import { GAME_INFOS } from "../../../games/infos.ts";
import { differenceNames } from "../../../games/kit/house-rules.ts";
import { rememberedRules, rememberRules } from "../../../storage/preferences.ts";
import { text } from "../../../text/index.ts";
import { Chip } from "../../../ui/controls/button.tsx";
import { Fold } from "../../../ui/controls/fold.tsx";
import { tableGame, type Visit } from "../visit.ts";
import { Figures } from "./figures.tsx";
import { OurRules } from "./our-rules.tsx";
import { Presets, RuleChoices } from "./rule-choices.tsx";
import "./game-choice.css";

/** For the host: the game and a few presets, with all the rest one tap further. */
export function GameChoice({ visit }: { visit: Visit }) {
  const { table, online } = visit;
  // A tap builds on the one before it, whether or not the table has answered that yet.
  const asked = table.outbox.pending("configure").at(-1);
  const { info, rules } = asked ? tableGame({ game: asked.game, rules: JSON.stringify(asked.rules) }) : visit;
  const differences = differenceNames(info, rules);

  function configure(game: Game, chosen: Rules) {
    rememberRules(game, chosenOptions(game, chosen));
    void table.send("configure", { game: game.id, rules: chosenOptions(game, chosen) });
  }

  return (
    <>
      {online && (
        <fieldset class="game-switch row" aria-label={text.lobby.game}>
          {GAME_INFOS.map(({ game, words }) => (
            <Chip
              key={game.id}
              on={game === info.game}
              onPress={() => game === info.game || configure(game, rememberedRules(game))}
            >
              {words().name}
            </Chip>
          ))}
        </fieldset>
      )}
      <Presets
        key={info.game.id}
        visit={visit}
        info={info}
        rules={rules}
        onPick={(picked) => configure(info.game, picked)}
      />
      <Fold
        title={info.variants(rules).length > 0 ? text.rules.variantsAndHouseRules : text.rules.houseRules}
        summary={differences.join(" · ") || text.rules.noDifferences}
      >
        <div class="stack">
          <Figures visit={visit} />
          <RuleChoices
            info={info}
            rules={rules}
            onSet={(...option) => configure(info.game, withOption(info.game, rules, ...option))}
          />
          <OurRules game={info.game} rules={rules} />
        </div>
      </Fold>
    </>
  );
}
