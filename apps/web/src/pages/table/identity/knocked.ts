import { draftOf, setDraft } from "../../../ui/input/drafts.ts";

/** The name under which this tab has asked a table for a player's place. */
export const knockedAs = (code: string): string | undefined => draftOf(`knocked ${code}`);

export const noteKnock = (code: string, name: string): void => setDraft(`knocked ${code}`, name);
