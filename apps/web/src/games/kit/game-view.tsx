import type { ComponentChildren } from "preact";
import type { GameUi, TableProps } from "./game-ui.ts";
import { briefly } from "./sides.ts";

interface GameViewProps extends Omit<TableProps, "moment"> {
  ui: GameUi;
  /** Above the table. */
  children?: ComponentChildren;
  onHurry?: (() => void) | undefined;
}

/** A game's table. A tap on the dice rolls, and one elsewhere hurries. */
export function GameView({ ui, onHurry, children, ...props }: GameViewProps) {
  const { controls, players } = props;
  const { steps, lingering } = props.scene;
  const last = lingering ? steps.at(-1) : undefined;

  function onTap({ target }: Event) {
    if (
      !(target instanceof Element) ||
      target.closest('button:not([aria-disabled="true"]), a, .coach, .chat, .round-card')
    )
      return;
    const [roll] = controls?.legal.every(({ type }) => type === "roll") ? controls.legal : [];
    if (roll && target.closest(".tray")) controls?.play(roll);
    else onHurry?.();
  }

  return (
    <div class="game-view" data-shown={steps.length} onClickCapture={onTap}>
      {children}
      <ui.Table {...props} moment={last && ui.cue(last, players.map(briefly)).moment} />
    </div>
  );
}
