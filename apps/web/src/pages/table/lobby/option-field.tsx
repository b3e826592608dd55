import { type Option, type OptionValue, type RangeOption, range } from "@dice-night/engine";
import { useState } from "preact/hooks";
import { nameOfValue } from "../../../games/index.ts";
import type { OptionWords } from "../../../text/game-words.ts";
import { Select } from "../../../ui/fields.tsx";

/** A range with more steps than this is typed rather than picked. */
const MOST_LISTED = 25;

const stepsOf = ({ min, max, step }: RangeOption): number => (max - min) / step + 1;

const nearest = ({ min, max, step }: RangeOption, typed: number): number =>
  Math.min(max, Math.max(min, min + step * Math.round((typed - min) / step)));

interface OptionFieldProps {
  option: Option;
  words: OptionWords;
  value: OptionValue;
  /** Without it the value is only shown. */
  onChange: ((value: OptionValue) => void) | undefined;
}

export function OptionField({ option, words, value, onChange }: OptionFieldProps) {
  const [typed, setTyped] = useState<string | null>(null);
  const nameOf = (each: OptionValue) => nameOfValue(words, each);
  if (!onChange) {
    return (
      <p class="row spread">
        <span class="soft">{words.label}</span> {nameOf(value)}
      </p>
    );
  }
  if (option.kind === "range" && stepsOf(option) > MOST_LISTED) {
    return (
      <label class="field">
        {words.label}
        <input
          type="number"
          class="input"
          inputMode="numeric"
          min={option.min}
          max={option.max}
          step={option.step}
          value={typed ?? String(value)}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onChange={({ currentTarget: input }) => {
            const chosen = Number.isNaN(input.valueAsNumber) ? value : nearest(option, input.valueAsNumber);
            setTyped(null);
            onChange(chosen);
          }}
        />
      </label>
    );
  }
  const values =
    option.kind === "choice" ? option.values : range(stepsOf(option)).map((at) => option.min + at * option.step);
  return <Select label={words.label} value={value} values={values} nameOf={nameOf} onChange={onChange} />;
}
