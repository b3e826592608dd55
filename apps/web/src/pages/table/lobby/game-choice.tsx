import type { Game, OptionValue, Rules } from "@dice-night/engine";
import { chosenOptions, optionValue, withOption } from "@dice-night/engine";
import { fetchOdds } from "../../../channel/api.ts";
import { rememberedRules, rememberRules } from "../../../device/preferences.ts";
import { GAME_UIS } from "../../../games/index.ts";
import { text } from "../../../text/index.ts";
import { Button, Chip } from "../../../ui/button.tsx";
import { useLoaded } from "../../../ui/hooks.ts";
import { tableGame, type Visit } from "../visit.ts";
import { Length } from "./length.tsx";
import { OptionField } from "./option-field.tsx";

function Odds({ view }: Pick<Visit, "view">) {
  const { value, error } = useLoaded((signal) => fetchOdds(view.game, view.rules, signal), view.game + view.rules);
  return (
    <p class="soft odds">{value ? tableGame(view).ui.words().explainOdds(value) : !error && text.lobby.solving}</p>
  );
}

/** The game, its variants and its house rules: the host's to change, and everyone's to see. */
export function GameChoice({ visit }: { visit: Visit }) {
  const { table, view, online, may } = visit;
  const isHost = may("configure");
  // A tap builds on the one before it, whether or not the table has answered that yet.
  const asked = table.outbox.pending("configure").at(-1);
  const { ui, rules } = tableGame(asked ? { game: asked.game, rules: JSON.stringify(asked.rules) } : view);
  const variants = ui.variants(rules);
  const { featured, others } = ui.houseRules(rules);

  function configure(game: Game, chosen: Rules) {
    rememberRules(game, chosenOptions(game, chosen));
    void table.send("configure", { game: game.id, rules: chosenOptions(game, chosen) });
  }
  const set = (name: string, value: OptionValue) => configure(ui.game, withOption(ui.game, rules, name, value));

  function field(name: string) {
    const [option, words, value] = [ui.game.options[name], ui.words().options[name], optionValue(ui.game, rules, name)];
    if (!option || !words || value === undefined) return null;
    const onChange = isHost ? (chosen: OptionValue) => set(name, chosen) : undefined;
    return <OptionField key={name} option={option} words={words} value={value} onChange={onChange} />;
  }

  return (
    <section class="card stack" aria-label={text.lobby.game}>
      {isHost && online ? (
        <fieldset class="game-switch row" aria-label={text.lobby.game}>
          {GAME_UIS.map(({ game, words }) => (
            <Chip
              key={game.id}
              on={game === ui.game}
              onPress={() => game === ui.game || configure(game, rememberedRules(game))}
            >
              {words().name}
            </Chip>
          ))}
        </fieldset>
      ) : (
        <h2>{ui.words().name}</h2>
      )}
      {isHost && variants.length > 0 && (
        <fieldset class="variants row wrap" aria-label={text.lobby.variants}>
          {variants.map(({ name, on, toggle }) => (
            <Chip key={name} on={on} onPress={() => set(...toggle)}>
              {name}
            </Chip>
          ))}
        </fieldset>
      )}
      {variants
        .filter(({ on }) => on)
        .map(({ name, summary }) => (
          <p key={name}>
            <strong>{name}</strong> <span class="soft">{summary}</span>
          </p>
        ))}
      <div class="stack tight">
        {featured.map(field)}
        {others.length > 0 && (
          <details class="fold">
            <summary>{text.lobby.houseRules}</summary>
            <div class="stack tight">{others.map(field)}</div>
          </details>
        )}
      </div>
      <Length visit={visit} game={ui.game} rules={rules} />
      <Odds view={view} />
      <Button onPress={() => visit.open("help")}>{text.lobby.readRules}</Button>
    </section>
  );
}
