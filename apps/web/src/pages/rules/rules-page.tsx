import type { Option } from "@dice-night/engine";
import type { GameUi, OptionWords } from "../../games/game-ui.ts";
import { findUi, GAME_UIS } from "../../games/index.ts";
import { common } from "../../text/common.ts";
import { number } from "../../text/format.ts";
import { rulesPage } from "../../text/home.ts";
import { useTitle } from "../../ui/hooks.ts";
import { MessagePage, PageHeader } from "../../ui/page.tsx";
import { nameOfValue } from "../lobby/option-field.tsx";
import { Definitions, HowToPlay } from "./how-to-play.tsx";

const valuesOf = (option: Option | undefined, words: OptionWords): string =>
  option?.kind === "range"
    ? rulesPage.span(number(option.min), number(option.max))
    : (option?.values ?? []).map((value) => nameOfValue(words, value)).join(" · ");

function GameRules({ ui }: { ui: GameUi }) {
  const rules = ui.game.readRules();
  const variants = ui.variants(rules);
  const title = rulesPage.title(ui.game.name);
  useTitle(title);
  return (
    <main class="page wide">
      <PageHeader title={title} />
      <nav class="row" aria-label={rulesPage.games}>
        {GAME_UIS.map(({ game }) => (
          <a key={game.id} class="chip" href={`/rules/${game.id}`} aria-current={game === ui.game ? "page" : undefined}>
            {game.name}
          </a>
        ))}
      </nav>
      <div class="columns">
        <section class="card stack">
          <HowToPlay ui={ui} rules={rules} />
        </section>
        <div class="stack">
          {variants.length > 0 && (
            <Definitions title={rulesPage.variants} entries={variants.map(({ name, summary }) => [name, summary])} />
          )}
          <Definitions
            title={rulesPage.houseRules}
            entries={Object.entries(ui.optionWords).map(([name, words]) => [
              words.label,
              valuesOf(ui.game.options[name], words),
            ])}
          />
        </div>
      </div>
    </main>
  );
}

export function RulesPage({ game }: { game: string | undefined }) {
  const ui = game === undefined ? GAME_UIS[0] : findUi(game);
  return ui ? <GameRules ui={ui} /> : <MessagePage title={common.product} message={common.missingPage} />;
}
