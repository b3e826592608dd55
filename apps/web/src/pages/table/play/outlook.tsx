import type { LiveGame } from "../live-game.ts";
import "./outlook.css";

/** For those who look on: what wins, and who leads. */
export function Outlook({ game }: { game: LiveGame }) {
  const { ui, scene, players } = game;
  return (
    <div class="outlook">
      <p>
        {ui.goal(scene.position.rules)} <strong>{ui.lead(scene, players)}</strong>
      </p>
    </div>
  );
}
