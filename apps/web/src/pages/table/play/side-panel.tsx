import type { ComponentChildren } from "preact";
import { Log, ScoreSheet } from "../../../games/kit/score-sheet.tsx";
import { text } from "../../../text/index.ts";
import { Scroller } from "../../../ui/layout/sheet.tsx";
import type { LiveGame } from "../live-game.ts";
import type { Visit } from "../visit.ts";
import { ReactionButtons } from "./reaction-buttons.tsx";

interface SidePanelProps {
  visit: Visit;
  game: LiveGame;
  title: string;
  /** Takes the place of the log. */
  chat: ComponentChildren;
}

export const SidePanel = ({ visit, game, title, chat }: SidePanelProps) => (
  <>
    <h2>{title}</h2>
    <ScoreSheet {...game} />
    {chat || (
      <>
        <Scroller class="grow" label={text.play.log}>
          <Log {...game} />
        </Scroller>
        <ReactionButtons visit={visit} />
      </>
    )}
  </>
);
