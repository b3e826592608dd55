import { isTimed } from "@dice-night/engine";
import { setupOf, type TableView } from "@dice-night/protocol";
import { text } from "../../../text/index.ts";

export function takesCountdown(view: TableView): boolean {
  const setup = setupOf(view);
  return !view.slow && setup.atOnce && !isTimed(setup);
}

/** The settings that differ from a new table's, for everyone to see. */
export const settingsInForce = (view: TableView): string =>
  [
    view.slow && text.inForce.slow,
    view.turnClock > 0 && text.inForce.clockIs(view.turnClock),
    view.pace !== "normal" && text.inForce.paceIs[view.pace],
    view.countdown && takesCountdown(view) && text.inForce.countdown,
    view.rotate && text.inForce.rotate,
    view.coach && text.inForce.coachOn,
    view.locked && text.inForce.isLocked,
    !view.spectatorsAllowed && text.inForce.noSpectators,
    view.chat !== "everyone" && text.inForce.chatIs[view.chat],
    view.newcomersWatch && text.inForce.newcomersWatch,
    view.codeHidden && text.inForce.isCodeHidden,
  ]
    .filter(Boolean)
    .join(" · ");
