import { itemAt, placesOf, range } from "@dice-night/engine";
import { decidingDigits, outcomeOf } from "../../../games/scores.ts";
import { type NamedSide, namedSides } from "../../../games/sides.ts";
import { text } from "../../../text/index.ts";
import { Icon, TeamIcon } from "../../../ui/icon.tsx";
import { Avatar, seatColour } from "../../../ui/player-tag.tsx";
import type { LiveGame } from "../live-game.ts";
import "./result.css";

const CONFETTI = 36;

const Confetti = () => (
  <div class="confetti" aria-hidden="true">
    {range(CONFETTI).map((piece) => (
      <i
        key={piece}
        style={{ ...seatColour(piece % 8), "--across": piece / CONFETTI, "--late": ((piece * 7) % 11) / 11 }}
      />
    ))}
  </div>
);

/** Who won, how it ended, and everyone in order. */
export function Podium({ game: { ui, scene, names, ownSeats }, length }: { game: LiveGame; length?: number }) {
  const { rules, scores, winners } = scene.position;
  const setup = ui.game.setup(rules);
  const won = ({ seat }: NamedSide) => Number(winners.includes(seat));
  const places = placesOf(setup, scene.position);
  const placeOf = ({ seat }: NamedSide) => itemAt(places, seat);
  const sides = namedSides(setup, names).sort((a, b) => placeOf(a) - placeOf(b));
  const own = ownSeats.length === 1 && sides.length > 4 && sides.find(({ seat }) => ownSeats.includes(seat));
  const digits = decidingDigits(scores, setup.unit);
  const last = scene.steps.at(-1);
  return (
    <section class="podium stack">
      <Confetti />
      <h1>{outcomeOf(ui, scene.position, names)}</h1>
      <p class="soft">
        {own
          ? text.result.yourPlace(placeOf(own), sides.length)
          : last && sides.length <= 4 && text.result.lastMove(ui.narrate(last, names).join(" "))}
      </p>
      <ol class="stack tight">
        {sides.slice(0, length).map((side) => (
          <li key={side.seat} class={won(side) ? "card row winner" : "card row"}>
            {sides.length > 4 && <span class="place soft">{placeOf(side)}</span>}
            {side.team === undefined ? <Avatar {...side} /> : <TeamIcon team={side.team} />}
            <span class="grow clip">
              <bdi>{side.name}</bdi>{" "}
              {side.team !== undefined && (
                <span class="soft">{text.format.list(side.seats.map((seat) => itemAt(names, seat)))}</span>
              )}
            </span>
            {won(side) > 0 && sides.length > 1 && <Icon name="star" />}
            <span class="figure">{text.format.scoreWithUnit(itemAt(scores, side.seat), setup.unit, digits)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
