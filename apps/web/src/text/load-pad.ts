import type { Catalogue } from "./index.ts";
import { loadParts } from "./load.ts";

export const loadPadWords = (): Promise<void> =>
  loadParts(["pad"], import.meta.glob<Partial<Catalogue>>("./*/for-pad.ts"));
