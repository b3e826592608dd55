import { onDemand } from "../../../ui/on-demand.tsx";
import type { LiveGame } from "../live-game.ts";
import { hasChances } from "./shown-chance.ts";
import "./outlook.css";

const Chances = onDemand(async () => (await import("./chances.tsx")).Chances, "table");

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
      {hasChances(game) && (
        <div class="chances-place">
          <Chances game={game} isPart />
        </div>
      )}
    </div>
  );
}
