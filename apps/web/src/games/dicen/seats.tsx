import type { Seat } from "@dice-night/engine";
import type { DicenPosition } from "@dice-night/engine/dicen";
import type { Contestant } from "../kit/game-ui.ts";
import { SideTag } from "../kit/side-tag.tsx";
import type { NamedSide } from "../kit/sides.ts";
import type { Picked } from "../kit/use-pick.ts";
import { marksOf } from "./picking.ts";
import { isParty, leadersOf } from "./ranking.ts";
import type { SeatProps } from "./seat-panel.tsx";
import { chooserOf, lastRollOf } from "./shown.ts";
import { totalOf } from "./totals.ts";
import type { DicenTableProps } from "./types.ts";

const NO_PICK: Picked = [];

/** Gives what is shown of each seat. What holds for them all is worked out once. */
export function seatsOf(props: DicenTableProps, position: DicenPosition) {
  const { scene, picks, advised, controls, playMs } = props;
  const leaders = leadersOf(position);
  const showsRolls = controls || !isParty(position);
  return (player: Contestant): SeatProps => {
    const chooser = chooserOf(position, player.seat);
    return {
      position,
      player,
      chooser,
      pick: picks.get(chooser ?? -1) ?? NO_PICK,
      advised: advised && advised.seat === chooser ? marksOf(advised) : NO_PICK,
      leads: position.rules.format !== "twoVsTwo" && leaders.includes(player.seat),
      lastRoll: showsRolls ? lastRollOf(scene, position, player.seat) : undefined,
      isBrief: false,
      playMs,
    };
  };
}

export const TeamScore = ({ position, side }: { position: DicenPosition; side: NamedSide & { seat: Seat } }) => (
  <p class="team-score row spread">
    <SideTag side={side} leads={leadersOf(position).includes(side.seat)} />
    <span class="figure">{totalOf(position, side.seat)}</span>
  </p>
);
