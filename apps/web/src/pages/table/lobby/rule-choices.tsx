import type { OptionValue, Rules } from "@dice-night/engine";
import type { GameInfo, Variant } from "../../../games/kit/game-info.ts";
import { houseRulesOf } from "../../../games/kit/house-rules.ts";
import { text } from "../../../text/index.ts";
import { ChoiceCard } from "./choice-card.tsx";
import { OptionField } from "./option-field.tsx";

type OnSet = (option: string, value: OptionValue) => void;

const VariantCard = ({ variant: { name, summary, mark, on, toggle }, onSet }: { variant: Variant; onSet: OnSet }) => (
  <ChoiceCard name={name} on={on} onPress={() => onSet(...toggle)}>
    <span class="soft">{summary}</span> {mark && <span class="facts">{text.rules.marks[mark]}</span>}
  </ChoiceCard>
);

/** Every variant and house rule, each explained. A variant's own house rules appear beside it once it is on. */
export function RuleChoices({ info, rules, onSet }: { info: GameInfo; rules: Rules; onSet: OnSet }) {
  const variants = info.variants(rules);
  const houseRules = houseRulesOf(info, rules).filter(({ matters }) => matters);
  const fields = (variant?: string) =>
    houseRules
      .filter(({ goesWith }) => goesWith === variant)
      .map((rule) => <OptionField key={rule.name} {...rule} onChange={(value) => onSet(rule.name, value)} />);
  return (
    <>
      {variants.length > 0 && <p class="soft">{text.rules.variantsHow}</p>}
      {[...new Set(variants.map(({ group }) => group))].map((group) => (
        <fieldset key={group} class="stack tight">
          <legend>{group}</legend>
          {variants
            .filter((variant) => variant.group === group)
            .flatMap((variant) => [
              <VariantCard key={variant.name} variant={variant} onSet={onSet} />,
              ...fields(variant.name),
            ])}
        </fieldset>
      ))}
      <fieldset class="stack" aria-label={text.rules.houseRules}>
        {variants.length > 0 && <legend>{text.rules.houseRules}</legend>}
        {fields()}
      </fieldset>
    </>
  );
}
