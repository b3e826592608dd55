import { fetchedOnce } from "../ui/on-demand.tsx";
import type { GameUi } from "./kit/game-ui.ts";

const UIS: Readonly<Record<string, { current(): GameUi | "failed" | undefined }>> = {
  dicen: fetchedOnce(async () => (await import("./dicen/index.ts")).dicenUi, "dicen"),
  tenThousand: fetchedOnce(async () => (await import("./ten-thousand/index.ts")).tenThousandUi, "tenThousand"),
};

/** A game's screens, once they have been fetched. A table needs only those of the game that it plays. */
export const fetchedUi = (id: string): GameUi | "failed" | undefined => (id in UIS ? UIS[id]?.current() : "failed");
