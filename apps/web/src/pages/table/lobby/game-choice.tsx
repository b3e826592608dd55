import { chosenOptions, type Game, isSameRules, type Rules, withOption } from "@dice-night/engine";
import type { ComponentChildren } from "preact";
import { GAME_INFOS, infoOf } from "../../../games/infos.ts";
import type { GameInfo } from "../../../games/kit/game-info.ts";
import { differenceNames } from "../../../games/kit/house-rules.ts";
import { rememberedRules, rememberRules } from "../../../storage/preferences.ts";
import { text } from "../../../text/index.ts";
import { Chip } from "../../../ui/controls/button.tsx";
import { Fold } from "../../../ui/controls/fold.tsx";
import { tableGame, type Visit } from "../visit.ts";
import { Figures, useMinutes } from "./figures.tsx";
import { OurRules } from "./our-rules.tsx";
import { ChoiceCard, Presets, type PresetsProps, RuleChoices } from "./rule-choices.tsx";
import "./game-choice.css";

interface RulePickerProps extends PresetsProps {
  /** Without it, the game is settled. */
  onGame?: ((game: Game) => void) | undefined;
  /** For a change of one option, where that is not the same as picking a preset. */
  onAdjust?(rules: Rules): void;
  /** What stands above the variants and house rules. */
  children?: ComponentChildren;
}

/** The game and a few presets, with all the rest one tap further. */
export function RulePicker({ onGame, onAdjust, children, ...presets }: RulePickerProps) {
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
            onSet={(...option) => (onAdjust ?? onPick)(withOption(info.game, rules, ...option))}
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

/** Over days, one visit has to be worth making. */
const forDays = (info: GameInfo, rules: Rules): Rules => info.allAtOnce?.(rules) ?? rules;

/** For the host. */
export function GameChoice({ visit }: { visit: Visit }) {
  const { table, view, online } = visit;
  // A tap builds on the one before it, whether or not the table has answered that yet.
  const asked = table.outbox.pending("configure").at(-1);
  const { info, rules } = asked ? tableGame({ game: asked.game, rules: JSON.stringify(asked.rules) }) : visit;

  function configure(game: Game, chosen: Rules) {
    rememberRules(game, chosenOptions(game, chosen));
    void table.send("configure", { game: game.id, rules: chosenOptions(game, chosen) });
  }

  const isSlow = table.outbox.pending("settings").at(-1)?.slow ?? view.slow;
  const overDays = forDays(info, rules);
  const isOverDays = isSlow && isSameRules(info.game, rules, overDays);

  function pick(chosen: Rules, slow: boolean) {
    configure(info.game, chosen);
    if (slow !== isSlow) void table.send("settings", { slow });
  }

  function switchGame(game: Game) {
    configure(game, isSlow ? forDays(infoOf(game.id), rememberedRules(game)) : rememberedRules(game));
  }

  const card = (
    <ChoiceCard name={text.inForce.slow} on={isOverDays} onPress={() => pick(overDays, true)}>
      <span class="soft">{text.slow.summary}</span>
    </ChoiceCard>
  );
  return (
    <RulePicker
      info={info}
      rules={rules}
      factsOf={(each) => <Facts visit={visit} game={info.game} rules={each} />}
      further={online && { card, isOn: isOverDays }}
      onPick={(picked) => pick(picked, false)}
      onAdjust={(adjusted) => configure(info.game, adjusted)}
      onGame={online && switchGame}
    >
      <Figures visit={visit} />
    </RulePicker>
  );
}
