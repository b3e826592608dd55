import { itemAt, placesOf, type RecordedStep, type Seat } from "@dice-night/engine";
import { useMemo } from "preact/hooks";
import type { Scene } from "../show/scene.ts";
import { text } from "../text/index.ts";
import { Scroller } from "../ui/sheet.tsx";
import type { GameUi, Names } from "./game-ui.ts";
import { decidingDigits } from "./scores.ts";
import { namedSides } from "./sides.ts";
import "./score-sheet.css";

const LOG_LENGTH = 300;

/** With more sides than this, each has a row. */
const MOST_COLUMNS = 4;

interface GameProps {
  ui: GameUi;
  scene: Scene;
  names: Names;
}

export function ScoreSheet({ ui, scene, names }: GameProps) {
  const { position } = scene;
  const setup = ui.game.setup(position.rules);
  const sides = namedSides(setup, names);
  const digits = decidingDigits(position.scores, setup.unit);
  const { rowHeading, rows } = ui.scoreTable(scene);
  const totalOf = (seat: Seat) => text.format.score(itemAt(position.scores, seat), setup.unit, digits);
  const places = placesOf(setup, position);

  const bySide = () => (
    <table class="grid-table by-side">
      <thead>
        <tr>
          <th scope="col">{text.result.player}</th>
          <th scope="col">{text.play.total}</th>
          {rows.map((_cells, row) => (
            <th key={row} scope="col">
              <span class="unseen">{rowHeading}</span> {row + 1}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...sides]
          .sort((a, b) => itemAt(places, a.seat) - itemAt(places, b.seat))
          .map(({ name, seat }) => (
            <tr key={seat}>
              <th scope="row" class="clip" title={name}>
                {name}
              </th>
              <td class="figure">{totalOf(seat)}</td>
              {rows.map((cells, row) => (
                <td key={row}>{cells[seat]}</td>
              ))}
            </tr>
          ))}
      </tbody>
    </table>
  );

  const byRound = () => (
    <table class="grid-table">
      <thead>
        <tr>
          <th scope="col">{rowHeading}</th>
          {sides.map(({ name, seat }) => (
            <th key={seat} scope="col" class="clip" title={name}>
              {name}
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

function LogLine({ ui, step, names }: { ui: GameUi; step: RecordedStep; names: Names }) {
  const { by } = step.move;
  const story = useMemo(() => ui.narrate(step, names).join(" "), [step, text.format]);
  return (
    <li>
      {story} {by && by !== "bot" && text.play.playedBy[by]}
    </li>
  );
}

/** The latest moves in words, newest first. */
export function Log({ ui, scene: { steps }, names }: GameProps) {
  if (steps.length === 0) return <p class="soft">{text.play.emptyLog}</p>;
  return (
    <ol class="log" reversed>
      {steps
        .slice(-LOG_LENGTH)
        .reverse()
        .map((step, age) => (
          <LogLine key={steps.length - age} ui={ui} step={step} names={names} />
        ))}
    </ol>
  );
}
