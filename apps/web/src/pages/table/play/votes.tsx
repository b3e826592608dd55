import { seatsIn, sum } from "@dice-night/engine";
import type { TableClient } from "../../../channel/table-client.ts";
import { isPlayedByBot } from "../../../games/kit/game-ui.ts";
import { text } from "../../../text/index.ts";
import { Chip } from "../../../ui/controls/button.tsx";
import type { LiveGame } from "../live-game.ts";
import type { Visit } from "../visit.ts";

/** The watchers' votes on the choice that is on screen, most first. */
function countOf(table: TableClient, { ui, scene, known }: LiveGame) {
  const votes = table.told.votes.value;
  const counts = votes?.gameId === known.id && votes.n === scene.steps.length ? votes.choices : {};
  const options = ui.poll?.(scene.position).options ?? [];
  return options.map((option) => ({ ...option, count: counts[option.type] ?? 0 }));
}

/** Keeps its place while nobody has voted, so that nothing jumps. */
export function Tally({ table, game }: { table: TableClient; game: LiveGame }) {
  const counted = countOf(table, game).sort((a, b) => b.count - a.count);
  const [most, next] = counted;
  if (!most || !next || sum(counted.map(({ count }) => count)) === 0) return <p class="tally" />;
  return (
    <p class="tally card row spread">
      <span>{most.count > next.count ? text.votes.say(most.label) : text.votes.split}</span>{" "}
      <strong class="figure">{text.votes.tally(most.count, next.count)}</strong>
    </p>
  );
}

/** A watcher's say on a person's choice. A bot does not wait for it. */
export function VoteButtons({ visit: { table, may }, game }: { visit: Visit; game: LiveGame }) {
  const { ui, scene, known, players } = game;
  const asked = { gameId: known.id, n: scene.steps.length };
  const isPersonsChoice = !seatsIn(scene.position.toMove).some((seat) => isPlayedByBot(players[seat]));
  const isOpen = ui.poll?.(scene.position).isOpen && isPersonsChoice && !scene.airborne && may("vote", asked);
  const ballot = table.told.ballot.value;
  return (
    <fieldset class="chips vote" aria-label={text.votes.title}>
      {countOf(table, game).map(({ type: choice, label, count }) => (
        <Chip
          key={choice}
          on={ballot?.n === asked.n && ballot.choice === choice}
          onPress={isOpen && (() => table.send("vote", { ...asked, choice }))}
        >
          {label} {count > 0 && <small class="line">{text.votes.count(count)}</small>}
        </Chip>
      ))}
    </fieldset>
  );
}
