import { signal } from "@preact/signals";
import { keepInTab, readInTab } from "../platform/tab-storage.ts";

const drafts = signal(readInTab<Record<string, string>>("drafts") ?? {});

/** What was typed into a field and not yet sent. It outlasts the field, and a reload of the tab. */
export const draftOf = (field: string): string | undefined => drafts.value[field];

export function setDraft(field: string, typed: string | undefined): void {
  const { [field]: _old, ...others } = drafts.peek();
  drafts.value = typed === undefined ? others : { ...others, [field]: typed };
  keepInTab("drafts", drafts.peek());
}

/** For what is needed once, after a reload. */
export function takeDraft(field: string): string | undefined {
  const kept = drafts.peek()[field];
  if (kept !== undefined) setDraft(field, undefined);
  return kept;
}
