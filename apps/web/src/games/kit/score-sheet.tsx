import { deputyOf, itemAt, placesOf, type RecordedStep, type Seat } from "@dice-night/engine";
import type { Scene } from "../../show/scene.ts";
import { text } from "../../text/index.ts";
import { Scroller } from "../../ui/layout/sheet.tsx";
import { memo } from "../../ui/memo.tsx";
import type { GameUi, Players } from "./game-ui.ts";
import { decidingDigits } from "./scores.ts";
import { SideTag } from "./side-tag.tsx";
import { namedSides } from "./sides.ts";
import "./score-sheet.css";

const LOG_LENGTH = 300;

/** With more sides than this, each has a line, along which its rounds wrap. */
const MOST_COLUMNS = 4;

interface GameProps {
  ui: GameUi;
  scene: Scene;
  players: Players;
}

export function ScoreSheet({ ui, scene, players }: GameProps) {
  const { position } = scene;
  const setup = ui.game.setup(position.rules);
  const sides = namedSides(setup, players);
  const { rowHeading, rows, totals = position.scores } = ui.scoreTable(scene);
  const digits = decidingDigits(totals, setup.unit);
  const totalOf = (seat: Seat) => text.format.score(itemAt(totals, seat), setup.unit, digits);
  const places = placesOf(setup, position);

  const bySide = () => (
    <ol class="by-side">
      {[...sides]
        .sort((a, b) => itemAt(places, a.seat) - itemAt(places, b.seat))
        .map((side) => (
          <li key={side.seat}>
            <p class="row spread">
              <SideTag side={side} />
              <span class="figure">{totalOf(side.seat)}</span>
            </p>
            <ol class="rounds soft" aria-label={rowHeading}>
              {rows.map((cells, row) => cells[side.seat] && <li key={row}>{cells[side.seat]}</li>)}
            </ol>
          </li>
        ))}
    </ol>
  );

  const byRound = () => (
    <table class="grid-table">
      <thead>
        <tr>
          <th scope="col">{rowHeading}</th>
          {sides.map((side) => (
            <th key={side.seat} scope="col" title={side.name}>
              <SideTag side={side} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            <th scope="row">{row + 1}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{text.play.total}</th>
          {sides.map(({ seat }) => (
            <td key={seat}>{totalOf(seat)}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );

  return (
    <Scroller class="score-sheet" label={text.play.scoreSheet}>
      {sides.length > MOST_COLUMNS ? bySide() : byRound()}
      {setup.lowestWins && <p class="soft">{text.play.lowestWins}</p>}
    </Scroller>
  );
}

const LogLine = memo(
  function LogLine({ ui, step, players }: { ui: GameUi; step: RecordedStep; players: Players }) {
    const deputy = deputyOf(step.move);
    return (
      <li>
        {ui.narrate(step, players).join(" ")} {deputy && text.play.playedBy[deputy]}
      </li>
    );
  },
  ({ step, players }) => [step, players[step.move.seat]?.name],
);

/** The latest moves in words, newest first. */
export function Log({ ui, scene: { steps }, players }: GameProps) {
  if (steps.length === 0) return <p class="soft">{text.play.emptyLog}</p>;
  return (
    <ol class="log" reversed>
      {steps
        .slice(-LOG_LENGTH)
        .reverse()
        .map((step, age) => (
          <LogLine key={steps.length - age} ui={ui} step={step} players={players} />
        ))}
    </ol>
  );
}
