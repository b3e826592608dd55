import { itemAt } from "@dice-night/engine";
import { Icon } from "../controls/icon.tsx";
import "./team.css";

/** They differ in shape too, for those who cannot tell the colours apart. */
export const TEAM_LOOKS = [
  { icon: "sun", colour: "#ffc95e", tile: "#f3d7a0" },
  { icon: "moon", colour: "#9cc2ff", tile: "#c9dcff" },
] as const;

/** Colours all that lies inside an element, its tiles too. A side that is no team has no paint. */
export function teamPaint(team: number | undefined) {
  if (team === undefined) return undefined;
  const { colour, tile } = itemAt(TEAM_LOOKS, team);
  return { "--team": colour, "--tile-colour": tile };
}

export const TeamIcon = ({ team }: { team: number }) => (
  <span class="team-icon" style={teamPaint(team)}>
    <Icon name={itemAt(TEAM_LOOKS, team).icon} />
  </span>
);
