import { itemAt } from "@dice-night/engine";
import { type TenThousandPosition, tenThousandStakes } from "@dice-night/engine/ten-thousand";
import type { Stressed } from "../../text/game-words.ts";
import { text } from "../../text/index.ts";
import type { Players } from "../kit/game-ui.ts";

/** For the player to move. */
export function stakesOf(position: TenThousandPosition, players: Players): Stressed | undefined {
  const stakes = tenThousandStakes(position);
  const words = text.tenThousand.stakes;
  if (!stakes) return undefined;
  switch (stakes.kind) {
    case "needs":
      return words[stakes.to](stakes.more);
    case "needsToPass":
      return words.needsToPass(stakes.more, itemAt(players, stakes.leader));
    case "stayLeads":
      return words.stayLeads(stakes.by);
    case "stayBehind":
      return words.stayBehind(stakes.by, itemAt(players, stakes.leader));
    case "leads":
      return text.stakes.leads({ value: stakes.by, unit: "points" });
    case "behind": {
      const leader = itemAt(players, stakes.leader);
      return stakes.by > 0
        ? text.stakes.behind({ value: stakes.by, unit: "points" }, leader)
        : text.stakes.level(leader);
    }
    default:
      return words[stakes.kind];
  }
}
