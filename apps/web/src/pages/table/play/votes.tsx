import { itemAt, seatsIn, sum } from "@dice-night/engine";
import type { TableClient } from "../../../channel/table-client.ts";
import { isPlayedByBot } from "../../../games/kit/game-ui.ts";
import { briefly } from "../../../games/kit/sides.ts";
import { text } from "../../../text/index.ts";
import { Chip } from "../../../ui/controls/button.tsx";
import type { LiveGame } from "../live-game.ts";
import type { Visit } from "../visit.ts";
import "./votes.css";

/** The person's choice that is on screen, with the watchers' votes on it. A bot does not wait for any. */
function pollOf(table: TableClient, { ui, setup, scene, known, players }: LiveGame) {
  const [mover] = seatsIn(scene.position.toMove);
  if (mover === undefined || setup.atOnce || scene.airborne || isPlayedByBot(players[mover])) return undefined;
  const poll = ui.poll(scene.position, briefly(itemAt(players, mover)));
  const votes = table.told.votes.value;
  const counts = votes?.gameId === known.id && votes.n === scene.steps.length ? votes.choices : {};
  return poll && { ...poll, options: poll.options.map((option) => ({ ...option, count: counts[option.choice] ?? 0 })) };
}

/** Keeps its place while nobody has voted, so that nothing jumps. */
export function Tally({ table, game }: { table: TableClient; game: LiveGame }) {
  const [most, ...others] = pollOf(table, game)?.options.sort((a, b) => b.count - a.count) ?? [];
  if (!most?.count) return <p class="tally" />;
  const isSplit = most.count === others[0]?.count;
  return (
    <p class="tally card row spread">
      <span class="clip">{isSplit ? text.votes.split : text.votes.say(most.label)}</span>{" "}
      <strong class="figure">{text.votes.tally(most.count, sum(others.map(({ count }) => count)))}</strong>
    </p>
  );
}

/** A watcher's say. It keeps its place between questions. */
export function Ballot({ visit: { table, may }, game }: { visit: Visit; game: LiveGame }) {
  const poll = pollOf(table, game);
  if (!poll) return <p class="vote card soft">{text.votes.waits}</p>;
  const asked = { gameId: game.known.id, n: game.scene.steps.length };
  const ballot = table.told.ballot.value;
  return (
    <fieldset class="vote card">
      <legend class="clip">{poll.question}</legend>
      <div class="chips">
        {poll.options.map(({ choice, label, count }) => (
          <Chip
            key={choice}
            on={ballot?.n === asked.n && ballot.choice === choice}
            onPress={may("vote", asked) && (() => table.send("vote", { ...asked, choice }))}
          >
            {label} {count > 0 && <small class="line">{text.votes.count(count)}</small>}
          </Chip>
        ))}
      </div>
    </fieldset>
  );
}
