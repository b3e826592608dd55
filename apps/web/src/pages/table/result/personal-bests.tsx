import { itemAt, type Seat } from "@dice-night/engine";
import { decidingDigits } from "../../../games/kit/scores.ts";
import { flawOfRun, keepsBests, personalBest } from "../../../storage/bests.ts";
import { text } from "../../../text/index.ts";
import type { LiveGame } from "../live-game.ts";

function PersonalBest({ game: { known, record, setup }, seat }: { game: LiveGame; seat: Seat }) {
  const { game, id } = known;
  const { unit } = setup;
  const name = itemAt(record.players, seat);
  const kept = personalBest(game, record.rules, name);
  const flaw = !kept?.recent.some((attempt) => attempt.id === id) && flawOfRun(game, record, seat);
  if (!kept) return flaw && <p class="card soft">{text.bests[flaw]}</p>;

  const recent = kept.recent.map(({ score }) => score);
  const digits = decidingDigits([kept.best.score, ...recent], unit);
  const scoreOf = (value: number) => ({ value, unit, digits });
  const news = kept.best.id !== id ? "stands" : recent.length > 1 ? "beaten" : "first";
  return (
    <div class={news === "beaten" ? "card stack tight new-best" : "card stack tight"}>
      <p>{text.bests[news](name, scoreOf(kept.best.score))}</p>
      {recent.length > 1 && <p>{text.bests.recent(recent.map(scoreOf))}</p>}
      {flaw && <p class="soft">{text.bests[flaw]}</p>}
    </div>
  );
}

export function PersonalBests({ game }: { game: LiveGame }) {
  if (!keepsBests(game.known.game, game.record.rules)) return null;
  return game.ownSeats.map((seat) => <PersonalBest key={seat} game={game} seat={seat} />);
}
