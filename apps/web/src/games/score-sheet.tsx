import { itemAt } from "@dice-night/engine";
import type { Scene } from "../show/scene.ts";
import { text } from "../text/index.ts";
import { Avatar } from "../ui/player-tag.tsx";
import { Scroller } from "../ui/sheet.tsx";
import type { GameUi, Names } from "./game-ui.ts";
import { decidingDigits } from "./scores.ts";
import { namedSides } from "./sides.ts";
import "./score-sheet.css";

const LOG_LENGTH = 300;

/** With more sides than this, their avatars head the columns. */
const NAMED_COLUMNS = 4;

interface GameProps {
  ui: GameUi;
  scene: Scene;
  names: Names;
}

export function ScoreSheet({ ui, scene, names }: GameProps) {
  const setup = ui.game.setup(scene.position.rules);
  const sides = namedSides(setup, names);
  const digits = decidingDigits(scene.position.scores, setup.unit);
  const { rowHeading, rows } = ui.scoreTable(scene);
  return (
    <Scroller class="score-sheet" label={text.play.scoreSheet}>
      <table class="grid-table">
        <thead>
          <tr>
            <th scope="col">{rowHeading}</th>
            {sides.map(({ name, seat }) => (
              <th key={seat} scope="col" class="clip" title={name}>
                {sides.length > NAMED_COLUMNS ? (
                  <>
                    <Avatar seat={seat} name={name} />
                    <span class="unseen">{name}</span>
                  </>
                ) : (
                  name
                )}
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
              <td key={seat}>{text.format.score(itemAt(scene.position.scores, seat), setup.unit, digits)}</td>
            ))}
          </tr>
        </tfoot>
      </table>
      {setup.lowestWins && <p class="soft">{text.play.lowestWins}</p>}
    </Scroller>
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
        .map((step, age) => {
          const { by } = step.move;
          return (
            <li key={steps.length - age}>
              {ui.narrate(step, names).join(" ")} {by && by !== "bot" && text.play.playedBy[by]}
            </li>
          );
        })}
    </ol>
  );
}
