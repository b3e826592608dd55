import { isTimed, itemAt } from "@dice-night/engine";
import type { ComponentChildren } from "preact";
import { outcomeOf } from "../../../games/kit/scores.ts";
import { SideTag } from "../../../games/kit/side-tag.tsx";
import { personalBest } from "../../../storage/bests.ts";
import { text } from "../../../text/index.ts";
import { squeezed } from "../../../ui/layout/measured.tsx";
import { Avatar } from "../../../ui/players/mascot.tsx";
import { Crown, PlayerName } from "../../../ui/players/player-tag.tsx";
import { TeamIcon, teamPaint } from "../../../ui/players/team.tsx";
import type { LiveGame } from "../live-game.ts";
import { Celebration } from "./celebration.tsx";
import { useParVerdict } from "./par.ts";
import { type Ending, huddleOf, placingsOf, type Step } from "./placings.ts";
import "./podium.css";

/** From one step of the podium to the next. Everyone below it shares one such time. */
const REVEAL_MS = 800;

/** When the step with this index appears: the last first. */
const revealedAt = (index: number, { steps, rest }: ReturnType<typeof placingsOf>): number =>
  REVEAL_MS * (steps.length - 1 - index + Math.sign(rest.length));

/** For all that would give the winner away. */
export const afterReveal = (game: Ending) => ({ "--at": `${revealedAt(0, placingsOf(game))}ms` });

function PodiumStep({ step, at, hasRivals }: { step: Step; at: number; hasRivals: boolean }) {
  const { place, score, sides, more } = step;
  const standing = sides.flatMap((side) => side.members.map((member) => ({ side, member })));
  const teams = sides.flatMap(({ team }) => team ?? []);
  const [onlyTeam] = teams.length === 1 ? teams : [];
  return (
    <li
      class={`step revealed place-${place}`}
      value={place}
      style={{ "--at": `${at}ms`, "--standing": standing.length, "--huddle": huddleOf(standing.length) }}
    >
      {place === 1 && hasRivals && <Crown />}
      <span class={teams.length > 0 ? "row centred teamed" : "row centred"}>
        {standing.map(({ side, member }) => (
          <span key={member.seat} class="stander" style={teamPaint(side.team)}>
            <Avatar mascot={member.mascot} />
          </span>
        ))}
      </span>
      {standing.map(({ side, member }) => (
        <p key={member.seat} class="player-tag" style={teamPaint(side.team)}>
          {teams.length > 1 && side.team !== undefined && <TeamIcon team={side.team} />}
          <PlayerName who={member} />
        </p>
      ))}
      {more > 0 && <p class="player-tag">{`+${more}`}</p>}
      <p
        class={onlyTeam === undefined ? "block wood figure" : "block wood figure teamed"}
        style={{ ...squeezed(score, 5), ...teamPaint(onlyTeam) }}
      >
        {onlyTeam !== undefined && <TeamIcon team={onlyTeam} />}
        {score}
      </p>
    </li>
  );
}

/** Someone alone is cheered as their score deserves: against good play, or against the clock for a personal best. */
function Alone({ game: { known, record, setup } }: { game: LiveGame }) {
  const verdict = useParVerdict(isTimed(setup) ? null : record);
  if (isTimed(setup)) {
    const isBest = personalBest(known.game, record.rules, itemAt(record.players, 0))?.best.id === known.id;
    return isBest ? <Celebration cheer="loud" /> : null;
  }
  return (
    <>
      <p class="par" aria-live="polite">
        {verdict?.words}
      </p>
      {verdict?.cheer && <Celebration cheer={verdict.cheer} />}
    </>
  );
}

/** Who won and by how much, revealed from the last to the first. Someone without rivals gets `alone` for a cheer. */
export function PodiumOf({ game, alone }: { game: Ending; alone: ComponentChildren }) {
  const placings = placingsOf(game);
  const { all, steps, rest } = placings;
  const outcome = outcomeOf(game.ui, game.scene.position, game.players);
  const own = rest.length > 0 && all.find(({ mine, place }) => mine && place > 1);
  const hasRivals = all.length > 1;
  const { scores, winners } = game.scene.position;
  const isWonOnATie = winners.some(
    (winner) => scores.filter((score) => score === scores[winner]).length > winners.length,
  );
  return (
    <section class="podium" style={afterReveal(game)}>
      <h1 class="revealed" style={squeezed(outcome, 22)}>
        {outcome}
      </h1>
      {hasRivals ? <Celebration cheer="loud" afterMs={revealedAt(0, placings)} /> : alone}
      {isWonOnATie && <p class="revealed">{text.result.reachedFirst}</p>}
      {own && <p class="revealed">{text.result.yourPlace(own.place, all.length)}</p>}
      <ol class="steps">
        {steps.map((step, index) => (
          <PodiumStep key={step.place} step={step} at={revealedAt(index, placings)} hasRivals={hasRivals} />
        ))}
      </ol>
    </section>
  );
}

export const Podium = ({ game }: { game: LiveGame }) => <PodiumOf game={game} alone={<Alone game={game} />} />;

/** Everyone who is not named on the podium. */
export function AlsoPlayed({ game }: { game: Ending }) {
  const { rest } = placingsOf(game);
  if (rest.length === 0) return null;
  return (
    <ol class="also-played">
      {rest.map((side, index) => (
        <li
          key={side.seat}
          class="card row revealed"
          value={side.place}
          style={{ "--at": `${(REVEAL_MS * (rest.length - 1 - index)) / rest.length}ms` }}
        >
          <span class="place">{side.place}</span>
          <SideTag side={side} />
          <span class="figure">{side.score}</span>
        </li>
      ))}
    </ol>
  );
}
