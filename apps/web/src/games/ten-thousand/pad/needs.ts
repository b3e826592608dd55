import type { Seat } from "@dice-night/engine";
import { type TenThousandPosition, tenThousandStakes } from "@dice-night/engine/ten-thousand";

/** In the last turns: the least turn with which a seat would pass the leader. */
export function neededToPass(position: TenThousandPosition, seat: Seat) {
  const stakes = tenThousandStakes({ ...position, seat, stage: { kind: "turnStart", offer: null } });
  return stakes?.kind === "needsToPass" && stakes.leader !== seat ? stakes : undefined;
}
