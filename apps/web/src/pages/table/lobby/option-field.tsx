import { type OptionValue, type RangeOption, range } from "@dice-night/engine";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { nameOfValue, type WordedRule } from "../../../games/kit/house-rules.ts";
import { readWholeNumber } from "../../../text/formats.ts";
import { text } from "../../../text/index.ts";
import { Fault, Select } from "../../../ui/controls/fields.tsx";
import { toast } from "../../../ui/layout/notices.tsx";

/** A range with more steps than this is typed rather than picked. */
const MOST_LISTED = 25;

const stepsOf = ({ min, max, step }: RangeOption): number => (max - min) / step + 1;

const isIn = ({ min, max, step }: RangeOption, number: number): boolean =>
  number >= min && number <= max && (number - min) % step === 0;

type FieldProps = WordedRule & { onChange(value: OptionValue): void };

function TypedNumber({ option, words, value, onChange }: FieldProps & { option: RangeOption }) {
  const [draft, setDraft] = useState<{ typed: string; isRefused?: boolean }>();
  const id = useId();
  const { number } = text.format;
  const shown = number(Number(value));
  const fault = draft?.isRefused && text.rules.notInRange(number(option.min), number(option.max), option.step, shown);
  useEffect(() => setDraft(undefined), [value]);

  // The tap that leaves the field may be the one that starts the game, and takes the sentence away unread.
  const unmended = useRef("");
  unmended.current = fault ? text.rules.setting(words.label, fault) : "";
  useEffect(() => () => void (unmended.current && toast(unmended.current)), []);

  function take(typed: string) {
    const read = readWholeNumber(typed);
    if (read === undefined || !isIn(option, read)) return setDraft({ typed, isRefused: true });
    setDraft(undefined);
    onChange(read);
  }

  return (
    <>
      <label class="field row spread">
        {words.label}
        <input
          class="input"
          inputMode="numeric"
          autocomplete="off"
          size={7}
          value={draft?.typed ?? shown}
          aria-invalid={Boolean(fault)}
          aria-describedby={id}
          onInput={({ currentTarget }) => setDraft({ typed: currentTarget.value })}
          onChange={({ currentTarget }) => take(currentTarget.value)}
        />
      </label>
      <Fault id={id} words={fault} />
    </>
  );
}

function Control(props: FieldProps) {
  const { option, words, value, onChange } = props;
  if (option.kind === "range" && stepsOf(option) > MOST_LISTED) return <TypedNumber {...props} option={option} />;
  const values =
    option.kind === "choice" ? option.values : range(stepsOf(option)).map((at) => option.min + at * option.step);
  const nameOf = (each: OptionValue) => nameOfValue(words, each);
  return <Select label={words.label} value={value} values={values} nameOf={nameOf} onChange={onChange} />;
}

export const OptionField = (props: FieldProps) => (
  <div>
    <Control {...props} />
    <p class="soft">
      {props.words.about} <span class="facts">{text.rules.defaultIs(nameOfValue(props.words, props.usual))}</span>
    </p>
  </div>
);
