import type { GameUi, TableProps } from "./game-ui.ts";
import "./game-view.css";

/** A game's table, under the banner of the moment if there is one. */
export function GameView({ ui, ...props }: TableProps & { ui: GameUi }) {
  const { steps, lingering } = props.scene;
  const last = steps.at(-1);
  const names = props.players.map(({ name }) => name);
  const moment = lingering && last && ui.cue(last, names).moment;
  return (
    <div class="game-view">
      <ui.Table {...props} />
      {moment && (
        <div key={steps.length} class="moment" aria-hidden="true">
          <strong>{moment.title}</strong>
          <p>{moment.detail}</p>
        </div>
      )}
    </div>
  );
}
