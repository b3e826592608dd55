import { SITE } from "../../site/paths.ts";

/** What outlasts a reload of this tab, but not the tab. Undefined where there is none. */
export function readInTab<Value>(name: string): Value | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(`${SITE}:${name}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function keepInTab(name: string, value: unknown): void {
  try {
    sessionStorage.setItem(`${SITE}:${name}`, JSON.stringify(value ?? null));
  } catch {
    // Then it lasts as long as the page.
  }
}
