import * as v from "valibot";
import { PACES } from "./pace.ts";

/** Seconds per move; 0 is off. */
export const TURN_CLOCKS = [0, 15, 30, 60] as const;

/** Who may chat and react. "players" are those who are seated or host. */
export const CHAT_MODES = ["everyone", "players", "off"] as const;

const flag = (usual: boolean) => ({ shape: v.boolean(), wire: "boolean", usual }) as const;

const oneOf = <const Value extends string | number>(values: readonly Value[], usual: NoInfer<Value>) =>
  ({ shape: v.picklist(values), wire: typeof usual === "string" ? "string" : "number", usual }) as const;

/** What a host can set. The `settings` message, the state's fields and a new table's values all follow from this. */
const SETTINGS = {
  turnClock: oneOf(TURN_CLOCKS, 0),
  locked: flag(false),
  spectatorsAllowed: flag(true),
  coach: flag(false),
  pace: oneOf(PACES, "normal"),
  rotate: flag(false),
  /** Until a host sets it, the table turns it on where people could keep each other waiting. */
  countdown: flag(false),
  chat: oneOf(CHAT_MODES, "everyone"),
  newcomersWatch: flag(false),
  /** Asks pages not to show the table's code. */
  codeHidden: flag(false),
  /** Games are played over days, so nothing happens for want of a quick answer. */
  slow: flag(false),
};

type Declared = typeof SETTINGS;

function column<Part extends keyof Declared[keyof Declared]>(part: Part) {
  const entries = Object.entries(SETTINGS).map(([name, setting]) => [name, setting[part]]);
  return Object.fromEntries(entries) as { [Name in keyof Declared]: Declared[Name][Part] };
}

export type Settings = { -readonly [Name in keyof Declared]: Declared[Name]["usual"] };

export const USUAL_SETTINGS: Readonly<Settings> = column("usual");

export const SETTING_FIELDS = column("wire");

export const settingsShape = v.partial(v.object(column("shape")));
