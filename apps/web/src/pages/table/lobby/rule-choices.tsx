import { isSameRules, type OptionValue, type Rules } from "@dice-night/engine";
import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import type { GameInfo, Variant } from "../../../games/kit/game-info.ts";
import { differenceNames, houseRulesOf, presetsOf } from "../../../games/kit/house-rules.ts";
import { ruleSetsOf } from "../../../storage/rule-sets.ts";
import { text } from "../../../text/index.ts";
import { OptionField } from "./option-field.tsx";

interface ChoiceCardProps {
  name: string;
  on: boolean;
  onPress(): void;
  /** What it means. */
  children: ComponentChildren;
}

/** The button covers the whole card, and is called by the name alone. */
export function ChoiceCard({ name, on, onPress, children }: ChoiceCardProps) {
  const id = useId();
  return (
    <div class={on ? "choice-card on" : "choice-card"} data-name={name}>
      <button type="button" class="choice-name" aria-pressed={on} aria-describedby={id} onClick={onPress}>
        <bdi>{name}</bdi>
      </button>
      <p id={id}>{children}</p>
    </div>
  );
}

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

export interface PresetsProps {
  info: GameInfo;
  rules: Rules;
  /** How many can play by these rules, and for how long. */
  factsOf(rules: Rules): ComponentChildren;
  /** A last card, for a preset that is more than rules. While it is on, no other is. */
  further?: { card: ComponentChildren; isOn: boolean } | undefined;
  onPick(rules: Rules): void;
}

interface Card {
  readonly name: string;
  readonly summary: string;
  readonly rules: Rules;
}

function PresetCard({ info: { game }, rules, factsOf, further, onPick, card }: PresetsProps & { card: Card }) {
  const isOn = !further?.isOn && isSameRules(game, rules, card.rules);
  return (
    <ChoiceCard name={card.name} on={isOn} onPress={() => isOn || onPick(card.rules)}>
      <span class="soft">{card.summary}</span> <span class="facts">{factsOf(card.rules)}</span>
    </ChoiceCard>
  );
}

export function Presets(props: PresetsProps) {
  const { info, rules } = props;
  const { game } = info;
  const spelledOut = (each: Rules) => differenceNames(info, each).join(" · ");
  const cards: Card[] = [
    ...presetsOf(info),
    ...ruleSetsOf(game).map((saved) => ({ ...saved, summary: spelledOut(saved.rules) })),
  ];
  // Rules that were put together by hand keep a card, so that a tap on a preset does not lose them.
  const ownMix = useRef<Rules | null>(null);
  const hasCard = (each: Rules) => cards.some((card) => isSameRules(game, card.rules, each));
  if (!hasCard(rules)) ownMix.current = rules;
  const mix = ownMix.current;
  if (mix && !hasCard(mix)) cards.push({ name: text.rules.ownMix, summary: spelledOut(mix), rules: mix });
  return (
    <fieldset class="presets" aria-label={text.rules.presets}>
      {cards.map((card, index) => (
        <PresetCard key={index} {...props} card={card} />
      ))}
      {props.further?.card}
    </fieldset>
  );
}
