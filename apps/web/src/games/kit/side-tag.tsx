import { itemAt } from "@dice-night/engine";
import { memo } from "../../ui/memo.tsx";
import { Avatar } from "../../ui/players/mascot.tsx";
import { PlayerName } from "../../ui/players/player-tag.tsx";
import { TeamIcon } from "../../ui/players/team.tsx";
import type { NamedSide } from "./sides.ts";

export const SideTag = memo(({ side, leads }: { side: NamedSide; leads?: boolean }) => (
  <span class="player-tag side-tag">
    {side.team === undefined ? <Avatar mascot={itemAt(side.members, 0).mascot} /> : <TeamIcon team={side.team} />}
    <PlayerName who={side} leads={leads} />
  </span>
));
