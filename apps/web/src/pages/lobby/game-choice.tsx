import type { Game, OptionValue, Rules } from "@dice-night/engine";
import { chosenOptions, withOption } from "@dice-night/engine";
import { fetchOdds } from "../../connection/api.ts";
import { rememberedRules, rememberRules } from "../../device/preferences.ts";
import { GAME_UIS } from "../../games/index.ts";
import { lobby } from "../../text/lobby.ts";
import { Button, Chip } from "../../ui/button.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { type Room, tableGame } from "../table/room.ts";
import { OptionField } from "./option-field.tsx";

function Odds({ view }: Pick<Room, "view">) {
  const { value, error } = useLoaded((signal) => fetchOdds(view.game, view.rules, signal), view.game + view.rules);
  return <p class="soft odds">{value ? tableGame(view).ui.explainOdds(value) : !error && lobby.solving}</p>;
}

/** The game, its variants and its house rules: the host's to change, and everyone's to see. */
export function GameChoice({ room }: { room: Room }) {
  const { table, view, isHost } = room;
  const { ui, rules } = tableGame(view);
  const variants = ui.variants(rules);
  const { featured, others } = ui.houseRules(rules);

  function configure(game: Game, chosen: Rules) {
    rememberRules(game, chosenOptions(game, chosen));
    table.send("configure", { game: game.id, rules: chosenOptions(game, chosen) });
  }
  const set = (name: string, value: OptionValue) => configure(ui.game, withOption(ui.game, rules, name, value));

  function field(name: string) {
    const [option, words, value] = [ui.game.options[name], ui.optionWords[name], rules[name]];
    if (!option || !words || value === undefined) return null;
    const onChange = isHost ? (chosen: OptionValue) => set(name, chosen) : undefined;
    return <OptionField key={name} option={option} words={words} value={value} onChange={onChange} />;
  }

  return (
    <section class="card stack" aria-label={lobby.game}>
      {isHost ? (
        <fieldset class="game-switch row" aria-label={lobby.game}>
          {GAME_UIS.map(({ game }) => (
            <Chip key={game.id} on={game === ui.game} onPress={() => configure(game, rememberedRules(game))}>
              {game.name}
            </Chip>
          ))}
        </fieldset>
      ) : (
        <h2>{ui.game.name}</h2>
      )}
      {isHost && variants.length > 0 && (
        <fieldset class="variants row wrap" aria-label={lobby.variants}>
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
            <summary>{lobby.houseRules}</summary>
            <div class="stack tight">{others.map(field)}</div>
          </details>
        )}
      </div>
      <Odds view={view} />
      <Button onPress={() => room.open("help")}>{lobby.readRules}</Button>
    </section>
  );
}
