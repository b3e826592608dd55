import { FACES, type GameRecord, itemAt } from "@dice-night/engine";
import type { ReviewAnswer } from "@dice-night/protocol";
import { useMemo } from "preact/hooks";
import type { NamedSide } from "../../games/kit/sides.ts";
import { text } from "../../text/index.ts";
import { DiceRow } from "../../ui/dice/dice.tsx";
import { paintOf } from "../../ui/players/mascot.tsx";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [320, 150, 38, 8];

/** So that the lines differ in more than colour. */
const DASHES = ["none", "7 3", "2 4", "9 4 2 4"];

const strokeOf = ({ seat, members }: NamedSide) => ({
  ...paintOf(itemAt(members, 0).mascot.colour),
  strokeDasharray: DASHES[seat % DASHES.length],
});

function plot({ totals, lowerIsBetter }: ReviewAnswer["race"], sides: readonly NamedSide[]) {
  const low = Math.floor(totals.reduce((least, row) => Math.min(least, ...row), Infinity));
  const high = Math.ceil(totals.reduce((most, row) => Math.max(most, ...row), low + 1));
  const [top, bottom] = lowerIsBetter ? [low, high] : [high, low];
  const x = (moves: number) => LEFT + ((WIDTH - LEFT - MARGIN) * moves) / Math.max(1, totals.length - 1);
  const y = (total: number) => MARGIN + ((HEIGHT - 2 * MARGIN) * (total - top)) / (bottom - top);
  const lines = sides.map(({ seat }) => totals.map((row, moves) => `${x(moves)},${y(itemAt(row, seat))}`).join(" "));
  return { x, y, lines, levels: [top, Math.round((top + bottom) / 2), bottom] };
}

export function RaceChart({
  race,
  sides,
  at,
}: {
  race: ReviewAnswer["race"];
  sides: readonly NamedSide[];
  at: number;
}) {
  const { x, y, lines, levels } = useMemo(() => plot(race, sides), [race]);
  return (
    <section class="card stack tight">
      <h2>{text.review.race}</h2>
      <p class="soft">{text.review.raceMeaning(race)}</p>
      <svg class="race" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={text.review.race}>
        {levels.map((level, place) => (
          <g key={place}>
            <path class="level" d={`M${LEFT} ${y(level)}H${WIDTH - MARGIN}`} />
            <text x={LEFT - 5} y={y(level) + 3}>
              {text.format.number(level)}
            </text>
          </g>
        ))}
        <path class="cursor" d={`M${x(at)} 0V${HEIGHT}`} />
        {sides.map((side, index) => (
          <polyline key={side.seat} points={lines[index]} style={strokeOf(side)} />
        ))}
      </svg>
      <ul class="row wrap">
        {sides.map((side) => (
          <li key={side.seat} class="row soft">
            <svg class="race legend" viewBox="0 0 24 4" aria-hidden="true">
              <polyline points="0,2 24,2" style={strokeOf(side)} />
            </svg>
            <bdi>{side.name}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function RollsChart({ moves }: Pick<GameRecord, "moves">) {
  const dice = moves.flatMap((move) => move.dice ?? []);
  const counts = FACES.map((face) => dice.filter((die) => die === face).length);
  const most = Math.max(1, ...counts);
  const fair = dice.length / FACES.length;
  return (
    <section class="card stack tight">
      <h2>{text.review.rolls}</h2>
      <p class="soft">{text.review.rollsMeaning(dice.length, fair)}</p>
      <ul class="faces stack tight" style={{ "--fair": fair / most }}>
        {counts.map((count, index) => (
          <li key={index} class="row">
            <DiceRow dice={[index + 1]} />
            <span class="bar grow" style={{ "--share": count / most }} />
            <span class="figure">{text.format.number(count)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
