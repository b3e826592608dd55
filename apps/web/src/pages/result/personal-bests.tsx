import { itemAt, type Seat } from "@dice-night/engine";
import { keepsBests, personalBest, playedUnaided } from "../../device/results.ts";
import type { LiveGame } from "../../show/live-game.ts";
import { scoreWithUnit } from "../../text/format.ts";
import { result } from "../../text/result.ts";

function PersonalBest({ game: { known }, seat }: { game: LiveGame; seat: Seat }) {
  const { game, record, id } = known;
  const name = itemAt(record.players, seat);
  const kept = personalBest(game, record.rules, name);
  const written = (score: number) => scoreWithUnit(score, game.setup(record.rules).unit);
  const isNew = kept?.best.id === id;
  const isBeaten = isNew && kept.recent.length > 1;
  const say = isBeaten ? result.newBest : isNew ? result.firstBest : result.best;
  return (
    <div class={isBeaten ? "card stack tight new-best" : "card stack tight"}>
      {kept && <p>{say(name, written(kept.best.score))}</p>}
      {kept && kept.recent.length > 1 && <p>{result.recent(kept.recent.map(({ score }) => written(score)))}</p>}
      {!playedUnaided(game, record, seat) && <p class="soft">{result.aided}</p>}
    </div>
  );
}

export function PersonalBests({ game }: { game: LiveGame }) {
  if (!keepsBests(game.known.game, game.known.record.rules)) return null;
  return game.ownSeats.map((seat) => <PersonalBest key={seat} game={game} seat={seat} />);
}
