import { type Sheet, spliceEntries } from "@dice-night/engine/sheet";
import { changeLists, type Lists, lists } from "./lists.ts";
import { type KeptSheet, tallyOf, withSheet } from "./sheets.ts";

/** Older sheets can still be undone entry by entry. */
const PADS_KEPT = 5;

/** What has been tapped towards the next entry. Each game has its own shape for it. */
export type Draft = object;

/** Another state of a sheet. It leaves out the first `shared` entries, so that a long game's steps stay small. */
interface Step {
  readonly shared: number;
  readonly sheet: KeptSheet;
  readonly draft: Draft;
}

/** The work on one sheet, as of its `changedAt`. It is apart from the sheets, since every tap writes it. */
export interface Pad {
  readonly id: string;
  readonly changedAt: number;
  readonly draft: Draft;
  readonly undo: readonly Step[];
  readonly redo: readonly Step[];
}

/** An import can replace a sheet, which earlier steps then no longer fit. */
function padIn({ pads }: Lists, { id, changedAt }: KeptSheet): Pad {
  const found = pads.find((pad) => pad.id === id && pad.changedAt === changedAt);
  return found ?? { id, changedAt, draft: {}, undo: [], redo: [] };
}

export const padOf = (sheet: KeptSheet): Pad => padIn(lists.value, sheet);

const withPad = (all: Lists, pad: Pad): Lists => ({
  ...all,
  pads: [pad, ...all.pads.filter(({ id }) => id !== pad.id)].slice(0, PADS_KEPT),
});

function stepTo(sheet: KeptSheet, from: Sheet, draft: Draft): Step {
  const parting = sheet.entries.findIndex((entry, index) => entry !== from.entries[index]);
  const shared = parting < 0 ? sheet.entries.length : parting;
  return { shared, sheet: { ...sheet, entries: sheet.entries.slice(shared) }, draft };
}

const taken = (from: Sheet, { shared, sheet }: Step): KeptSheet => ({
  ...sheet,
  entries: [...from.entries.slice(0, shared), ...sheet.entries],
});

/** `work` runs again on what the database holds, so that two tabs add to each other's entries. */
function change(id: string, work: (sheet: KeptSheet, pad: Pad) => readonly [KeptSheet, Pad] | undefined): void {
  const now = Date.now();
  void changeLists(
    (all) => {
      const old = all.sheets.find((each) => each.id === id);
      const [sheet, pad] = (old && work(old, padIn(all, old))) ?? [];
      if (!old || !sheet || !pad || !tallyOf(sheet)) return all;
      const changedAt = Math.max(now, old.changedAt + 1);
      return withPad(withSheet(all, { ...sheet, changedAt }), { ...pad, changedAt });
    },
    ["sheets", "pads", "history"],
  );
}

/** What the draft is after an edit, and after that is undone. Left out, it stays as it is. */
export interface Drafts {
  readonly next?: Draft;
  readonly back?: Draft;
}

export const editSheet = (id: string, edit: (sheet: KeptSheet) => KeptSheet, { next, back }: Drafts = {}): void =>
  change(id, (old, pad) => {
    const sheet = edit(old);
    const undo = [...pad.undo, stepTo(old, sheet, back ?? pad.draft)];
    return [sheet, { ...pad, draft: next ?? pad.draft, undo, redo: [] }];
  });

/** Past the first step that the pad knows, as in a sheet from a file, it takes back the last entry. */
export const undoEdit = (id: string): void =>
  change(id, (old, pad) => {
    const step = pad.undo.at(-1);
    if (!step && old.entries.length === 0) return undefined;
    const sheet = step ? taken(old, step) : spliceEntries(old, old.entries.length - 1, 1);
    const redo = [...pad.redo, stepTo(old, sheet, pad.draft)];
    return [sheet, { ...pad, draft: step?.draft ?? {}, undo: pad.undo.slice(0, -1), redo }];
  });

export const redoEdit = (id: string): void =>
  change(id, (old, pad) => {
    const step = pad.redo.at(-1);
    if (!step) return undefined;
    const sheet = taken(old, step);
    const undo = [...pad.undo, stepTo(old, sheet, pad.draft)];
    return [sheet, { ...pad, draft: step.draft, undo, redo: pad.redo.slice(0, -1) }];
  });

/** A draft for an entry that another tab has written meanwhile is dropped. */
export function keepDraft(sheet: KeptSheet, draft: Draft): void {
  const isStale = ({ pads }: Lists) => pads.some(({ id, changedAt }) => id === sheet.id && changedAt > sheet.changedAt);
  void changeLists((all) => (isStale(all) ? all : withPad(all, { ...padIn(all, sheet), draft })), ["pads"]);
}
