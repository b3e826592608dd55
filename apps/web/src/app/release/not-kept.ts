import { type Catalogue, text } from "../../text/index.ts";
import { toast } from "../../ui/layout/notices.tsx";

type Loss = keyof Catalogue["offline"]["notKept"];

const told = new Set<Loss>();

/** Says what the browser's storage has refused, once in a visit. */
export function tellNotKept(loss: Loss): void {
  if (!told.has(loss)) toast(text.offline.notKept[loss]);
  told.add(loss);
}
