import { Log, ScoreSheet } from "../../../games/kit/score-sheet.tsx";
import { text } from "../../../text/index.ts";
import { Scroller } from "../../../ui/layout/sheet.tsx";
import type { LiveGame } from "../live-game.ts";
import { ReactionButtons } from "../sheets/chat.tsx";
import type { Visit } from "../visit.ts";

export const SidePanel = ({ visit, game, title }: { visit: Visit; game: LiveGame; title: string }) => (
  <>
    <h2>{title}</h2>
    <ScoreSheet {...game} />
    <Scroller class="grow" label={text.play.log}>
      <Log {...game} />
    </Scroller>
    <ReactionButtons visit={visit} />
  </>
);
