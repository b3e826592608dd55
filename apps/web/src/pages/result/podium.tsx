import { itemAt, type Position, range } from "@dice-night/engine";
import type { GameUi, Names } from "../../games/game-ui.ts";
import { type NamedSide, namedSides } from "../../games/sides.ts";
import type { LiveGame } from "../../show/live-game.ts";
import { list, scoreWithUnit } from "../../text/format.ts";
import { result } from "../../text/result.ts";
import { Icon, TeamIcon } from "../../ui/icon.tsx";
import { Avatar, seatColour } from "../../ui/player-tag.tsx";
import "./result.css";

const CONFETTI = 36;

export function outcomeOf(ui: GameUi, { rules, scores, winners }: Position, names: Names): string {
  const setup = ui.game.setup(rules);
  if (names.length === 1) return result.alone(itemAt(names, 0), scoreWithUnit(itemAt(scores, 0), setup.unit));
  return result.wins(namedSides(setup, names).flatMap(({ name, seat }) => (winners.includes(seat) ? name : [])));
}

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
export function Podium({ game: { ui, scene, names } }: { game: LiveGame }) {
  const { rules, scores, winners } = scene.position;
  const setup = ui.game.setup(rules);
  const won = ({ seat }: NamedSide) => Number(winners.includes(seat));
  const merit = ({ seat }: NamedSide) => itemAt(scores, seat) * (setup.lowestWins ? -1 : 1);
  const sides = namedSides(setup, names).sort((a, b) => won(b) - won(a) || merit(b) - merit(a));
  const last = scene.steps.at(-1);
  return (
    <section class="podium stack">
      <Confetti />
      <h1>{outcomeOf(ui, scene.position, names)}</h1>
      <p class="soft">{last && result.lastMove(ui.narrate(last, names).join(" "))}</p>
      <ol class="stack tight">
        {sides.map((side) => (
          <li key={side.seat} class={won(side) ? "card row winner" : "card row"}>
            {side.team === undefined ? <Avatar {...side} /> : <TeamIcon team={side.team} />}
            <span class="grow clip">
              <bdi>{side.name}</bdi>{" "}
              {side.team !== undefined && (
                <span class="soft">{list(side.seats.map((seat) => itemAt(names, seat)))}</span>
              )}
            </span>
            {won(side) > 0 && sides.length > 1 && <Icon name="star" />}
            <span class="figure">{scoreWithUnit(itemAt(scores, side.seat), setup.unit)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
