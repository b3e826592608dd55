import { signal } from "@preact/signals";
import { SITE } from "../../site/paths.ts";

const KEY = `${SITE}:drafts`;

function saved(): Record<string, string> {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

const drafts = signal(saved());

/** What was typed into a field and not yet sent. It outlasts the field, and a reload of the tab. */
export const draftOf = (field: string): string | undefined => drafts.value[field];

export function setDraft(field: string, typed: string | undefined): void {
  const { [field]: _old, ...others } = drafts.peek();
  drafts.value = typed === undefined ? others : { ...others, [field]: typed };
  try {
    sessionStorage.setItem(KEY, JSON.stringify(drafts.peek()));
  } catch {
    // Then it lasts as long as the page.
  }
}

/** For what is needed once, after a reload. */
export function takeDraft(field: string): string | undefined {
  const kept = drafts.peek()[field];
  if (kept !== undefined) setDraft(field, undefined);
  return kept;
}
