import { isSameRules, type Rules } from "@dice-night/engine";
import { useRef } from "preact/hooks";
import type { GameInfo } from "../../../games/kit/game-info.ts";
import { differenceNames, presetsOf } from "../../../games/kit/house-rules.ts";
import { ruleSetsOf } from "../../../storage/rule-sets.ts";
import { text } from "../../../text/index.ts";
import type { Visit } from "../visit.ts";
import { ChoiceCard } from "./choice-card.tsx";
import { useMinutes } from "./figures.tsx";

interface PresetsProps {
  visit: Visit;
  info: GameInfo;
  rules: Rules;
  onPick(rules: Rules): void;
}

interface Card {
  readonly name: string;
  readonly summary: string;
  readonly rules: Rules;
}

function PresetCard({ visit, info: { game }, rules, onPick, card }: PresetsProps & { card: Card }) {
  const { minSeats, maxSeats } = game.setup(card.rules);
  const [minutes] = useMinutes(visit, game, card.rules);
  const isOn = isSameRules(game, rules, card.rules);
  return (
    <ChoiceCard name={card.name} on={isOn} onPress={() => isOn || onPick(card.rules)}>
      <span class="soft">{card.summary}</span>{" "}
      <span class="facts">{text.rules.facts(minSeats, maxSeats, minutes)}</span>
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
    </fieldset>
  );
}
