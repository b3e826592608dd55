import type { SeatView } from "@dice-night/protocol";
import { text } from "../../text/index.ts";
import { Chip } from "../../ui/controls/button.tsx";
import { Select } from "../../ui/controls/fields.tsx";
import { Avatar } from "../../ui/players/mascot.tsx";
import { TeamIcon, teamPaint } from "../../ui/players/team.tsx";
import type { Visit } from "./visit.ts";
import "./pick-winner.css";

/** More players than this are picked from a list. */
const MOST_CHIPS = 8;

const TeamLabel = ({ team, members }: { team: number; members: readonly SeatView[] }) => (
  <>
    <TeamIcon team={team} />
    <span>
      {text.common.team(team)} <bdi class="line clip">{text.format.list(members.map(({ name }) => name))}</bdi>
    </span>
  </>
);

/** For those without a seat, between games. A pick of a team goes to its first player, and wins with them. */
export function PickWinner({ visit: { table, view, setup, online, may } }: { visit: Visit }) {
  const inTeams = setup.teams.length > 0;
  const sides = (inTeams ? setup.teams : view.seats.map((_holder, seat) => [seat])).flatMap((seats, team) => {
    const members = seats.flatMap((seat) => view.seats[seat] ?? []).filter(({ name }) => name);
    const [first] = members;
    return first && may("back", { player: first.player }) ? { team, first, members } : [];
  });
  if (!online || sides.length < 2) return null;
  const backs = table.told.ballot.value?.backs ?? "";
  const question = view.phase === "over" ? text.votes.whoWinsNext : text.votes.whoWins;
  const back = (player: string) => player && table.send("back", { player });
  if (sides.length > MOST_CHIPS) {
    const values = ["", ...sides.map(({ first }) => first.player)];
    const nameOf = (player: string) =>
      sides.find(({ first }) => first.player === player)?.first.name ?? text.lobby.choose;
    return <Select label={question} value={backs} values={values} nameOf={nameOf} onChange={back} />;
  }
  return (
    <fieldset class="card chips pick-winner">
      <legend>{question}</legend>
      {sides.map(({ team, first, members }) => (
        <div key={first.player} style={inTeams ? teamPaint(team) : undefined}>
          <Chip on={members.some(({ player }) => player === backs)} onPress={() => back(first.player)}>
            {inTeams ? (
              <TeamLabel team={team} members={members} />
            ) : (
              <>
                <Avatar mascot={first} /> <bdi class="clip">{first.name}</bdi>
              </>
            )}
          </Chip>
        </div>
      ))}
    </fieldset>
  );
}
