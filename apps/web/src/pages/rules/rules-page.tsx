import { isSameRules, itemAt, withOption } from "@dice-night/engine";
import { useKeptScroll, usePlace } from "../../app/place.ts";
import { findInfo, GAME_INFOS } from "../../games/infos.ts";
import type { GameInfo, Variant } from "../../games/kit/game-info.ts";
import { differenceNames, houseRulesOf, nameOfValue, presetsOf, type WordedRule } from "../../games/kit/house-rules.ts";
import { Definitions, HowToPlay } from "../../games/kit/how-to-play.tsx";
import { pathOf } from "../../site/paths.ts";
import { text } from "../../text/index.ts";
import { Select } from "../../ui/controls/fields.tsx";
import { useTitle } from "../../ui/hooks.ts";
import { MissingPage, PageHeader } from "../../ui/layout/page.tsx";

function explained({ option, words, usual }: WordedRule): string {
  const values =
    option.kind === "range"
      ? text.rules.span(text.format.number(option.min), text.format.number(option.max))
      : option.values.map((value) => nameOfValue(words, value)).join(" · ");
  return [words.about, text.rules.values(values), text.rules.defaultIs(nameOfValue(words, usual))].join(" ");
}

const marked = ({ summary, mark }: Variant) => (mark ? `${summary} (${text.rules.marks[mark]})` : summary);

function GameRules({ info }: { info: GameInfo }) {
  const { game } = info;
  const printed = game.readRules();
  const variants = info.variants(printed);
  const presets = presetsOf(info);
  const ruleSets = [
    ...presets,
    ...variants.map(({ name, toggle }) => ({ name, rules: withOption(game, printed, ...toggle) })),
  ].filter(({ name }, at, all) => all.findIndex((other) => other.name === name) === at);
  const [shown, show] = usePlace(
    "rules",
    presets.findIndex(({ rules }) => isSameRules(game, rules, printed)),
  );
  const title = text.rules.pageTitle(info.words().name);
  useTitle(title);
  useKeptScroll();
  return (
    <main class="page wide">
      <PageHeader title={title} />
      <nav class="row" aria-label={text.rules.games}>
        {GAME_INFOS.map(({ game: { id }, words }) => (
          <a
            key={id}
            class="chip"
            href={pathOf({ page: "rules", game: id })}
            aria-current={id === game.id ? "page" : undefined}
          >
            {words().name}
          </a>
        ))}
      </nav>
      <div class="columns">
        <section class="card stack">
          <Select<number>
            label={text.home.rules}
            value={shown}
            values={[...ruleSets.keys()]}
            nameOf={(at) => itemAt(ruleSets, at).name}
            onChange={show}
          />
          <HowToPlay info={info} rules={ruleSets[shown]?.rules ?? printed} />
        </section>
        <div class="stack">
          <Definitions
            title={text.rules.presets}
            entries={presets.map(({ name, summary, rules }) => [
              name,
              [summary, differenceNames(info, rules).join(" · ")].join(" "),
            ])}
          />
          {variants.length > 0 && (
            <Definitions title={text.rules.variants} entries={variants.map((each) => [each.name, marked(each)])} />
          )}
          <Definitions
            title={text.rules.houseRules}
            entries={houseRulesOf(info, printed).map((each) => [each.words.label, explained(each)])}
          />
        </div>
      </div>
    </main>
  );
}

export function RulesPage({ game }: { game: string | undefined }) {
  const info = game === undefined ? GAME_INFOS[0] : findInfo(game);
  return info ? <GameRules info={info} /> : <MissingPage />;
}
