import { refusal } from "./refusal.ts";
import { isPlainObject, quote } from "./shape.ts";

export type OptionValue = string | number | boolean;

/** A value for every option of a game. */
export type Rules = Readonly<Record<string, OptionValue>>;

export interface ChoiceOption<Value extends OptionValue = OptionValue> {
  readonly kind: "choice";
  readonly values: readonly Value[];
  readonly default: Value;
}

export interface RangeOption {
  readonly kind: "range";
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly default: number;
}

export type Option = ChoiceOption | RangeOption;

export type Options = Readonly<Record<string, Option>>;

export type RulesOf<Table extends Options> = { readonly [Name in keyof Table]: Table[Name]["default"] };

/** The first value is the default. */
export const choice = <const Values extends readonly [OptionValue, ...OptionValue[]]>(
  ...values: Values
): ChoiceOption<Values[number]> => ({ kind: "choice", values, default: values[0] });

export const stepped = (option: Omit<RangeOption, "kind">): RangeOption => ({ kind: "range", ...option });

function allows(option: Option, value: unknown): boolean {
  if (option.kind === "choice") return option.values.some((allowed) => allowed === value);
  const { min, max, step } = option;
  return typeof value === "number" && value >= min && value <= max && (value - min) % step === 0;
}

function describe(option: Option): string {
  if (option.kind === "choice") return `one of ${option.values.map(quote).join(", ")}`;
  const span = `a whole number from ${option.min} to ${option.max}`;
  return option.step === 1 ? span : `${span} in steps of ${option.step}`;
}

/** Validates chosen options and fills in the defaults, in the table's order. */
export function readOptions<Table extends Options>(options: Table, chosen: unknown = {}): RulesOf<Table> {
  if (!isPlainObject(chosen)) {
    const flaw = { field: "rules", found: chosen, expected: "Object" };
    throw refusal("badRules", `"rules" must be an object, not ${quote(chosen)}.`, flaw);
  }
  const unknown = Object.keys(chosen).find((name) => !Object.hasOwn(options, name));
  if (unknown !== undefined) {
    const message = `Unknown option ${quote(unknown)}. The options are ${Object.keys(options).join(", ")}.`;
    throw refusal("badRules", message, { field: "rules", found: unknown, expected: "never" });
  }
  const entries = Object.entries(options).map(([name, option]) => {
    const value = chosen[name] === undefined ? option.default : chosen[name];
    if (allows(option, value)) return [name, value];
    const flaw = { field: `rules.${name}`, found: value, expected: option };
    throw refusal("badRules", `Option "${name}" must be ${describe(option)}, not ${quote(value)}.`, flaw);
  });
  return Object.fromEntries(entries) as RulesOf<Table>;
}
