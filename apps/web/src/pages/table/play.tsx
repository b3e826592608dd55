import { clockwiseFrom, itemAt, seatsIn } from "@dice-night/engine";
import { titleOf } from "../../games/index.ts";
import type { LiveGame } from "../../show/live-game.ts";
import { scoreWithUnit } from "../../text/format.ts";
import { play } from "../../text/table.ts";
import { GameView } from "../../ui/game-view.tsx";
import { useMedia } from "../../ui/hooks.ts";
import { announce } from "../../ui/notices.tsx";
import { Log, ScoreSheet } from "../../ui/score-sheet.tsx";
import { Scroller } from "../../ui/sheet.tsx";
import { ReactionButtons } from "./chat.tsx";
import { Coach } from "./coach.tsx";
import { controlsOf, currentMarks } from "./controls.ts";
import { useFooter } from "./footer.tsx";
import type { Room } from "./room.ts";

const ROOM_FOR_A_SIDE_PANEL = "(min-width: 1000px) and (min-height: 560px)";

function readOut({ ui, scene, names }: LiveGame, first = 0): string {
  const { position } = scene;
  const { unit } = ui.game.setup(position.rules);
  const seats = clockwiseFrom(first, names.length).map((seat) =>
    play.seatReading(
      itemAt(names, seat),
      scoreWithUnit(itemAt(position.scores, seat), unit),
      ui.readSeat(position, seat),
    ),
  );
  const movers = seatsIn(position.toMove).map((seat) => itemAt(names, seat));
  return [ui.progress(scene), play.turnOf(movers), seats.join(" ")].join(". ");
}

export function Play({ room, game }: { room: Room; game: LiveGame }) {
  const { table, view } = room;
  const { ui, scene, players } = game;
  const controls = controlsOf(room, game);
  const footer = useFooter(room, game);
  const hasSidePanel = useMedia(ROOM_FOR_A_SIDE_PANEL);
  const title = titleOf(ui, scene.position.rules);
  return (
    <main class="play">
      <h1 class="unseen">{title}</h1>
      <button
        type="button"
        class="button read-out"
        aria-keyshortcuts="T"
        onClick={() => announce(readOut(game, controls?.seat))}
      >
        {play.readOut}
      </button>
      <GameView
        ui={ui}
        scene={scene}
        players={players}
        picks={currentMarks(table.picks.value, game)}
        hints={currentMarks(table.hints.value, game)}
        controls={controls}
        coach={view.coach && <Coach table={table} game={game} seat={controls?.seat} />}
        footer={footer}
        playMs={table.clock.now}
      />
      {hasSidePanel && (
        <div class="side-panel card stack">
          <h2>{title}</h2>
          <ScoreSheet {...game} />
          <Scroller class="grow" label={play.log}>
            <Log {...game} />
          </Scroller>
          {!table.watchOnly && <ReactionButtons table={table} />}
        </div>
      )}
    </main>
  );
}
