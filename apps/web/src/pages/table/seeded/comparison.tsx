import { type GameRecord, itemAt, replay, type ScoreUnit } from "@dice-night/engine";
import { uiOf } from "../../../games/index.ts";
import type { Round } from "../../../games/kit/game-ui.ts";
import { decidingDigits } from "../../../games/kit/scores.ts";
import type { Run } from "../../../links/challenge-link.ts";
import type { Who } from "../../../text/game-words.ts";
import { text } from "../../../text/index.ts";
import { squeezed } from "../../../ui/layout/measured.tsx";
import { Crown, PlayerName } from "../../../ui/players/player-tag.tsx";
import "./comparison.css";

/** How a game alone went, by its moves. */
export function playedIn(record: GameRecord) {
  const { steps, position } = replay(record);
  const ui = uiOf(record.game);
  return { total: itemAt(position.scores, 0), rounds: steps.flatMap((step) => ui.roundEndedBy?.(step) ?? []) };
}

/** Someone's game on the dice that are compared. */
export interface Entrant extends Who, ReturnType<typeof playedIn> {
  readonly caveats: Run["caveats"];
}

const totalsOf = (entrants: readonly { total: number }[]) => entrants.map(({ total }) => total);

/** Each one's total, large. */
export function Totals({ entrants, unit }: { entrants: readonly (Who & { total: number })[]; unit: ScoreUnit }) {
  const totals = totalsOf(entrants);
  const digits = decidingDigits(totals, unit);
  return (
    <ul class="totals">
      {entrants.map((entrant, index) => {
        const total = text.format.score(entrant.total, unit, digits);
        return (
          <li key={index} class="wood">
            <p class="player-tag">
              <PlayerName who={entrant} />
              {entrant.total === Math.min(...totals) && entrant.total < Math.max(...totals) && <Crown />}
            </p>
            <p class="well figure" style={squeezed(total, 3)}>
              {total}
            </p>
          </li>
        );
      })}
    </ul>
  );
}

export function Caveats({ entrants, unit }: { entrants: readonly Entrant[]; unit: ScoreUnit }) {
  const sentences = entrants.flatMap((entrant) => entrant.caveats.map((caveat) => text.challenge[caveat](entrant)));
  if (unit === "milliseconds" && entrants.some(({ mine }) => !mine)) sentences.push(text.challenge.timesUnchecked);
  return sentences.length > 0 ? <p class="card">{sentences.join(" ")}</p> : null;
}

const Left = ({ round: { left } }: { round: Round }) =>
  left.length === 0 ? (
    <span class="left shut">{text.dicen.dicen}</span>
  ) : (
    <span class="left" role="img" aria-label={text.challenge.left(left)}>
      {left.map((tile, index) => (
        <i key={index}>{tile}</i>
      ))}
    </span>
  );

interface ComparisonProps {
  entrants: readonly Entrant[];
  unit: ScoreUnit;
  /** Off for someone who may yet play these dice. */
  showsTiles: boolean;
}

/** Games on the same dice, side by side. */
export function Comparison({ entrants, unit, showsTiles }: ComparisonProps) {
  const digits = decidingDigits(totalsOf(entrants), unit);
  const rows = (entrants[0]?.rounds ?? []).map((_, index) => entrants.flatMap(({ rounds }) => rounds[index] ?? []));
  return (
    <div class="card">
      <table class="grid-table comparison">
        <caption class="unseen">{text.challenge.rounds}</caption>
        <thead>
          <tr>
            <th scope="col">{text.dicen.round}</th>
            {entrants.map((entrant, index) => (
              <th key={index} scope="col">
                <span class="player-tag">
                  <PlayerName who={entrant} />
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => {
            const scores = row.map(({ score }) => score);
            const isBest = ({ score }: Round) => score === Math.min(...scores) && score < Math.max(...scores);
            return (
              <tr key={index}>
                <th scope="row">{index + 1}</th>
                {row.map((round, column) => (
                  <td key={column}>
                    <span class={isBest(round) ? "figure best" : "figure"}>
                      {text.format.score(round.score, unit, digits)}
                    </span>
                    {showsTiles && unit === "points" && <Left round={round} />}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
