import type { Option } from "@dice-night/engine";
import type { GameUi } from "../../games/game-ui.ts";
import { Definitions, HowToPlay } from "../../games/how-to-play.tsx";
import { findUi, GAME_UIS, nameOfValue } from "../../games/index.ts";
import type { OptionWords } from "../../text/game-words.ts";
import { text } from "../../text/index.ts";
import { useTitle } from "../../ui/hooks.ts";
import { MissingPage, PageHeader } from "../../ui/page.tsx";

const valuesOf = (option: Option | undefined, words: OptionWords): string =>
  option?.kind === "range"
    ? text.rulesPage.span(text.format.number(option.min), text.format.number(option.max))
    : (option?.values ?? []).map((value) => nameOfValue(words, value)).join(" · ");

function GameRules({ ui }: { ui: GameUi }) {
  const rules = ui.game.readRules();
  const variants = ui.variants(rules);
  const title = text.rulesPage.title(ui.words().name);
  useTitle(title);
  return (
    <main class="page wide">
      <PageHeader title={title} />
      <nav class="row" aria-label={text.rulesPage.games}>
        {GAME_UIS.map(({ game, words }) => (
          <a key={game.id} class="chip" href={`/rules/${game.id}`} aria-current={game === ui.game ? "page" : undefined}>
            {words().name}
          </a>
        ))}
      </nav>
      <div class="columns">
        <section class="card stack">
          <HowToPlay ui={ui} rules={rules} />
        </section>
        <div class="stack">
          {variants.length > 0 && (
            <Definitions
              title={text.rulesPage.variants}
              entries={variants.map(({ name, summary }) => [name, summary])}
            />
          )}
          <Definitions
            title={text.rulesPage.houseRules}
            entries={Object.entries(ui.words().options).map(([name, words]) => [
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
  return ui ? <GameRules ui={ui} /> : <MissingPage />;
}
