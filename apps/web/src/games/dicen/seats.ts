import type { DicenPosition } from "@dice-night/engine/dicen";
import type { Contestant } from "../kit/game-ui.ts";
import type { Picked } from "../kit/use-pick.ts";
import { marksOf } from "./picking.ts";
import { isParty, leadersOf } from "./ranking.ts";
import type { SeatProps } from "./seat-panel.tsx";
import { chooserOf, lastRollOf, seatsUp } from "./shown.ts";
import type { DicenTableProps } from "./types.ts";

const NO_PICK: Picked = [];

/** Gives what is shown of each seat. What holds for them all is worked out once. */
export function seatsOf(props: DicenTableProps, position: DicenPosition) {
  const { scene, picks, advised, controls, playMs } = props;
  const leaders = leadersOf(position);
  const up = seatsUp(scene, position);
  const showsRolls = controls || !isParty(position);
  return (player: Contestant): SeatProps => {
    const chooser = chooserOf(position, player.seat);
    return {
      position,
      player,
      chooser,
      pick: picks.get(chooser ?? -1) ?? NO_PICK,
      advised: advised && advised.seat === chooser ? marksOf(advised) : NO_PICK,
      leads: leaders.includes(player.seat),
      isUp: up.includes(player.seat),
      lastRoll: showsRolls ? lastRollOf(scene, position, player.seat) : undefined,
      isBrief: false,
      playMs,
    };
  };
}
