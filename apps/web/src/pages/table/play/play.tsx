import { clockwiseFrom, itemAt, seatsIn } from "@dice-night/engine";
import { useMemo } from "preact/hooks";
import { GameView } from "../../../games/kit/game-view.tsx";
import { titleOf } from "../../../games/kit/house-rules.ts";
import { text } from "../../../text/index.ts";
import { useMedia } from "../../../ui/hooks.ts";
import { announce } from "../../../ui/layout/notices.tsx";
import { onDemand } from "../../../ui/on-demand.tsx";
import type { LiveGame } from "../live-game.ts";
import type { Visit } from "../visit.ts";
import { useCoach } from "./coach.tsx";
import { controlsOf, currentMarks, seatInHand } from "./controls.ts";
import { hidesBoards, PauseCover, useHandOver } from "./cover.tsx";
import { useFooter } from "./footer.tsx";
import { Outlook } from "./outlook.tsx";
import { ReactionButtons } from "./reaction-buttons.tsx";
import { Ballot } from "./votes.tsx";
import { useHurry, useMovesWithoutChoice } from "./waiting.ts";

const ROOM_FOR_A_SIDE_PANEL = "(min-width: 1000px) and (min-height: 560px)";

const SidePanel = onDemand(async () => (await import("./side-panel.tsx")).SidePanel);
const DockedChat = onDemand(async () => (await import("../sheets/chat.tsx")).DockedChat);

function readOut({ ui, setup: { unit }, scene, players }: LiveGame, first = 0): string {
  const names = players.map(({ name }) => name);
  const { position } = scene;
  const seats = clockwiseFrom(first, names.length).map((seat) =>
    text.play.seatReading(
      itemAt(names, seat),
      text.format.scored({ value: itemAt(position.scores, seat), unit }),
      ui.readSeat(position, seat),
    ),
  );
  const movers = seatsIn(position.toMove).map((seat) => itemAt(names, seat));
  return [ui.progress(scene), text.play.turnOf(movers), seats.join(" ")].join(". ");
}

/** Whether anyone on another device would see a reaction. */
const hasCompany = ({ view, place }: Visit): boolean =>
  view.spectators > 0 || view.seats.some(({ person }) => person && person !== place.person);

export function Play({ visit, game, isChatOpen }: { visit: Visit; game: LiveGame; isChatOpen: boolean }) {
  const { table, view } = visit;
  const { ui, scene, players } = game;
  const seat = seatInHand(game);
  const handOver = useHandOver(game, seat);
  const hurry = useHurry(visit, game);
  const controls = seat === undefined ? undefined : controlsOf(visit, game, seat, handOver.isResting, hurry);
  useMovesWithoutChoice(game, controls, view.paused);
  const footer = useFooter(visit, game);
  const hasSidePanel = useMedia(ROOM_FOR_A_SIDE_PANEL);
  const title = useMemo(() => titleOf(ui, scene.position.rules), [ui, scene.position.rules, text.format]);
  const coach = useCoach(visit, game, controls?.seat);
  const cover = hidesBoards(view, game) ? <PauseCover>{footer}</PauseCover> : !view.paused && handOver.cover;
  const chat = isChatOpen && <DockedChat visit={visit} isPart />;
  if (cover) {
    return (
      <main class="play covered">
        <h1 class="unseen">{title}</h1>
        {cover}
        {chat}
      </main>
    );
  }
  return (
    <main class="play">
      <h1 class="unseen">{title}</h1>
      <button
        type="button"
        class="button read-out"
        aria-keyshortcuts="T"
        onClick={() => announce(readOut(game, controls?.seat))}
      >
        {text.play.readOut}
      </button>
      {hurry && (
        <button type="button" class="button read-out" aria-keyshortcuts="H" onClick={hurry}>
          {text.play.hurry}
        </button>
      )}
      <GameView
        ui={ui}
        scene={scene}
        players={players}
        picks={currentMarks(table.picks.value, game)}
        hints={currentMarks(table.hints.value, game)}
        controls={controls}
        advised={coach?.advised}
        remarks={
          <>
            {coach?.strip}
            {!controls && visit.online && !game.setup.atOnce && <Ballot visit={visit} game={game} />}
            {!hasSidePanel && (chat || (hasCompany(visit) && <ReactionButtons visit={visit} />))}
          </>
        }
        footer={footer}
        onHurry={hurry}
        playMs={table.playMs}
      >
        {(!controls || view.coach) && <Outlook game={game} isPlayers={Boolean(controls)} />}
      </GameView>
      {hasSidePanel && (
        <div class="side-panel card stack">
          <SidePanel visit={visit} game={game} title={title} chat={chat} isPart />
        </div>
      )}
    </main>
  );
}
