import { signal } from "@preact/signals";
import type { GameUi } from "./kit/game-ui.ts";

const LOADERS: Readonly<Record<string, () => Promise<GameUi>>> = {
  dicen: async () => (await import("./dicen/index.ts")).dicenUi,
  tenThousand: async () => (await import("./ten-thousand/index.ts")).tenThousandUi,
};

const loaded = signal<Readonly<Record<string, GameUi | "failed">>>({});
const asked = new Set<string>();

/** A game's screens, once they have been fetched. A table needs only those of the game that it plays. */
export function fetchedUi(id: string): GameUi | "failed" | undefined {
  if (!asked.has(id)) {
    asked.add(id);
    const keep = (result: GameUi | "failed") => {
      loaded.value = { ...loaded.peek(), [id]: result };
    };
    (LOADERS[id]?.() ?? Promise.reject()).then(keep, () => keep("failed"));
  }
  return loaded.value[id];
}
