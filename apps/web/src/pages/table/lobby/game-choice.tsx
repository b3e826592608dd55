import { chosenOptions, type Game, type Rules, withOption } from "@dice-night/engine";
import type { ComponentChildren } from "preact";
import { GAME_INFOS } from "../../../games/infos.ts";
import { differenceNames } from "../../../games/kit/house-rules.ts";
import { rememberedRules, rememberRules } from "../../../storage/preferences.ts";
import { text } from "../../../text/index.ts";
import { Chip } from "../../../ui/controls/button.tsx";
import { Fold } from "../../../ui/controls/fold.tsx";
import { tableGame, type Visit } from "../visit.ts";
import { Figures, useMinutes } from "./figures.tsx";
import { OurRules } from "./our-rules.tsx";
import { Presets, type PresetsProps, RuleChoices } from "./rule-choices.tsx";
import "./game-choice.css";

interface RulePickerProps extends PresetsProps {
  /** Without it, the game is settled. */
  onGame?: ((game: Game) => void) | undefined;
  /** What stands above the variants and house rules. */
  children?: ComponentChildren;
}

/** The game and a few presets, with all the rest one tap further. */
export function RulePicker({ onGame, children, ...presets }: RulePickerProps) {
  const { info, rules, onPick } = presets;
  return (
    <>
      {onGame && (
        <fieldset class="game-switch row" aria-label={text.lobby.game}>
          {GAME_INFOS.map(({ game, words }) => (
            <Chip key={game.id} on={game === info.game} onPress={() => game === info.game || onGame(game)}>
              {words().name}
            </Chip>
          ))}
        </fieldset>
      )}
      <Presets key={info.game.id} {...presets} />
      <Fold
        title={info.variants(rules).length > 0 ? text.rules.variantsAndHouseRules : text.rules.houseRules}
        summary={differenceNames(info, rules).join(" · ") || text.rules.noDifferences}
      >
        <div class="stack">
          {children}
          <RuleChoices
            info={info}
            rules={rules}
            onSet={(...option) => onPick(withOption(info.game, rules, ...option))}
          />
          <OurRules game={info.game} rules={rules} />
        </div>
      </Fold>
    </>
  );
}

function Facts({ visit, game, rules }: { visit: Visit; game: Game; rules: Rules }) {
  const { minSeats, maxSeats } = game.setup(rules);
  const [minutes] = useMinutes(visit, game, rules);
  return text.rules.facts(minSeats, maxSeats, minutes);
}

/** For the host. */
export function GameChoice({ visit }: { visit: Visit }) {
  const { table, online } = visit;
  // A tap builds on the one before it, whether or not the table has answered that yet.
  const asked = table.outbox.pending("configure").at(-1);
  const { info, rules } = asked ? tableGame({ game: asked.game, rules: JSON.stringify(asked.rules) }) : visit;

  function configure(game: Game, chosen: Rules) {
    rememberRules(game, chosenOptions(game, chosen));
    void table.send("configure", { game: game.id, rules: chosenOptions(game, chosen) });
  }

  return (
    <RulePicker
      info={info}
      rules={rules}
      factsOf={(each) => <Facts visit={visit} game={info.game} rules={each} />}
      onPick={(picked) => configure(info.game, picked)}
      onGame={online && ((game) => configure(game, rememberedRules(game)))}
    >
      <Figures visit={visit} />
    </RulePicker>
  );
}
