import type { Cause, Objection } from "./refusals.ts";

/** A sentence for every cause, in a page's language. */
export type Wording = { readonly [Each in Cause]: string | ((objection: Objection<Each>) => string) };

export function putInWords(wording: Wording, objection: Objection): string {
  const words = wording[objection.cause] as string | ((objection: Objection) => string);
  return typeof words === "string" ? words : words(objection);
}
