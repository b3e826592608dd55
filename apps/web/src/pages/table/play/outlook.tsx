import type { LiveGame } from "../live-game.ts";
import { Chances } from "./chances.tsx";
import { hasChances } from "./shown-chance.ts";
import "./outlook.css";

/** Above the table. Those who look on are told what wins and who leads, and a player only the chances. */
export function Outlook({ game, isPlayers = false }: { game: LiveGame; isPlayers?: boolean }) {
  const { ui, scene, players } = game;
  return (
    <div class="outlook">
      {!isPlayers && (
        <p>
          {ui.goal(scene.position.rules)} <strong>{ui.lead(scene, players)}</strong>
        </p>
      )}
      {hasChances(game) && <Chances game={game} />}
    </div>
  );
}
