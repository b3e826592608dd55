import { loadPadWords } from "../../text/load-pad.ts";

/** A step of its own, so that no first visit carries the list of what the pad needs. */
export async function loadPadPage() {
  const [{ PadPage }] = await Promise.all([import("./pad-page.tsx"), loadPadWords()]);
  return PadPage;
}
