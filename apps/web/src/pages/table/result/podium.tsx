import { itemAt, placesOf, range } from "@dice-night/engine";
import { COLOURS } from "@dice-night/protocol";
import { useEffect } from "preact/hooks";
import { decidingDigits, outcomeOf } from "../../../games/kit/scores.ts";
import { SideTag } from "../../../games/kit/side-tag.tsx";
import { type NamedSide, namedSides } from "../../../games/kit/sides.ts";
import { isStill, tempo } from "../../../show/motion.ts";
import { playSound } from "../../../show/sound.ts";
import { text } from "../../../text/index.ts";
import { squeezed } from "../../../ui/layout/measured.tsx";
import { Avatar, paintOf } from "../../../ui/players/mascot.tsx";
import { Crown, PlayerName } from "../../../ui/players/player-tag.tsx";
import type { LiveGame } from "../live-game.ts";
import "./podium.css";

export const ON_THE_PODIUM = 3;

export interface Placing extends NamedSide {
  readonly place: number;
  readonly score: string;
}

/** Every side of a finished game, best first. */
export function placingsOf({ setup, scene: { position }, players }: LiveGame): Placing[] {
  const places = placesOf(setup, position);
  const digits = decidingDigits(position.scores, setup.unit);
  return namedSides(setup, players)
    .map((side) => ({
      ...side,
      place: itemAt(places, side.seat),
      score: text.format.score(itemAt(position.scores, side.seat), setup.unit, digits),
    }))
    .sort((a, b) => a.place - b.place);
}

const CONFETTI = 36;

/** From one step of the podium to the next. Everyone below it shares one such time. */
const REVEAL_MS = 800;

/** When the side with this index appears: the last first. */
function revealedAt(index: number, count: number): number {
  const below = Math.max(0, count - ON_THE_PODIUM);
  if (index >= ON_THE_PODIUM) return (REVEAL_MS * (count - 1 - index)) / below;
  return REVEAL_MS * (Math.min(count, ON_THE_PODIUM) - 1 - index + Math.sign(below));
}

/** For all that would give the winner away. */
export const afterReveal = (game: LiveGame) => ({ "--at": `${revealedAt(0, placingsOf(game).length)}ms` });

const Confetti = () => (
  <div class="confetti" aria-hidden="true">
    {range(CONFETTI).map((piece) => (
      <i
        key={piece}
        style={{
          ...paintOf(itemAt(COLOURS, piece % COLOURS.length)),
          "--across": piece / CONFETTI,
          "--late": ((piece * 7) % 11) / 11,
        }}
      />
    ))}
  </div>
);

function Step({ side, at, hasRivals }: { side: Placing; at: number; hasRivals: boolean }) {
  return (
    <li class={`step revealed place-${Math.min(side.place, ON_THE_PODIUM)}`} style={{ "--at": `${at}ms` }}>
      {side.place === 1 && hasRivals && <Crown />}
      <span class="row centred">
        {side.members.map(({ seat, mascot }) => (
          <Avatar key={seat} mascot={mascot} />
        ))}
      </span>
      {side.members.map((member) => (
        <p key={member.seat} class="player-tag">
          <PlayerName who={member} />
        </p>
      ))}
      <p class="block wood figure" style={squeezed(side.score, 5)}>
        {side.score}
      </p>
    </li>
  );
}

/** Who won and by how much, revealed from the last to the first. */
export function Podium({ game }: { game: LiveGame }) {
  const sides = placingsOf(game);
  const outcome = outcomeOf(game.ui, game.scene.position, game.players);
  const own = sides.length > ON_THE_PODIUM && sides.find(({ mine, place }) => mine && place > 1);
  useEffect(() => {
    const timer = setTimeout(() => playSound("fanfare"), isStill() ? 0 : revealedAt(0, sides.length) * tempo());
    return () => clearTimeout(timer);
  }, []);
  return (
    <section class="podium" style={afterReveal(game)}>
      <Confetti />
      <h1 class="revealed" style={squeezed(outcome, 22)}>
        {outcome}
      </h1>
      {own && <p class="revealed">{text.result.yourPlace(own.place, sides.length)}</p>}
      <ol class="steps">
        {sides.slice(0, ON_THE_PODIUM).map((side, index) => (
          <Step key={side.seat} side={side} at={revealedAt(index, sides.length)} hasRivals={sides.length > 1} />
        ))}
      </ol>
    </section>
  );
}

/** Everyone who did not make the podium. */
export function AlsoPlayed({ game }: { game: LiveGame }) {
  const sides = placingsOf(game);
  if (sides.length <= ON_THE_PODIUM) return null;
  return (
    <ol class="also-played" start={ON_THE_PODIUM + 1}>
      {sides.slice(ON_THE_PODIUM).map((side, below) => (
        <li
          key={side.seat}
          class="card row revealed"
          style={{ "--at": `${revealedAt(ON_THE_PODIUM + below, sides.length)}ms` }}
        >
          <span class="place">{side.place}</span>
          <SideTag side={side} />
          <span class="figure">{side.score}</span>
        </li>
      ))}
    </ol>
  );
}
