import { loadWords, type Vocabulary } from "../text/load.ts";
import { fetchedOnce } from "../ui/on-demand.tsx";
import type { GameUi } from "./kit/game-ui.ts";

const withWords = (words: Vocabulary, load: () => Promise<GameUi>) =>
  fetchedOnce(async () => (await Promise.all([load(), loadWords(words)]))[0]);

const UIS: Readonly<Record<string, { current(): GameUi | "failed" | undefined }>> = {
  dicen: withWords("dicen", async () => (await import("./dicen/index.ts")).dicenUi),
  tenThousand: withWords("tenThousand", async () => (await import("./ten-thousand/index.ts")).tenThousandUi),
};

/** A game's screens, once they have been fetched. A table needs only those of the game that it plays. */
export const fetchedUi = (id: string): GameUi | "failed" | undefined => (id in UIS ? UIS[id]?.current() : "failed");
