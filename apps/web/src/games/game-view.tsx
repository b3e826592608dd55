import type { GameUi, TableProps } from "./game-ui.ts";
import "./game-view.css";

/** A game's table, under the banner of the moment if there is one. A tap on the dice rolls, and one elsewhere hurries. */
export function GameView({ ui, onHurry, ...props }: TableProps & { ui: GameUi; onHurry?: (() => void) | undefined }) {
  const { controls } = props;
  const { steps, lingering, flightMs = 0 } = props.scene;
  const last = steps.at(-1);
  const names = props.players.map(({ name }) => name);
  const moment = lingering && last && ui.cue(last, names).moment;

  function onTap({ target }: Event) {
    if (!(target instanceof Element) || target.closest('button:not([aria-disabled="true"]), a, .coach')) return;
    const [roll] = controls?.legal.every(({ type }) => type === "roll") ? controls.legal : [];
    if (roll && target.closest(".tray")) controls?.play(roll);
    else onHurry?.();
  }

  return (
    <div class="game-view" data-shown={steps.length} style={{ "--flight": `${flightMs}ms` }} onClickCapture={onTap}>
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
