import { isTimed, type RecordedStep, type Seat } from "@dice-night/engine";
import { isStill, pace } from "../show/motion.ts";
import type { Direction } from "../show/presenter.ts";
import { playSound } from "../show/sound.ts";
import { announce } from "../ui/notices.tsx";
import type { GameUi } from "./game-ui.ts";

/** As long as the tumble in dice.css. */
const FLIGHT_MS = 650;

/** Nobody watches a hidden tab, and its timers are slowed. */
const paced = (ms: number): number => (document.hidden ? 0 : ms * pace());

/** How moves look and sound. `concerns` picks the seats worth hearing where everyone moves at once. */
export function directionOf(ui: GameUi, names: () => readonly string[], concerns: (seat: Seat) => boolean): Direction {
  const isHeard = (step: RecordedStep) =>
    !ui.game.setup(step.before.rules).atOnce || concerns(step.move.seat) || ui.cue(step, names()).moment !== undefined;
  return {
    flightMs: ({ before }) => (isStill() || isTimed(ui.game.setup(before.rules)) ? 0 : paced(FLIGHT_MS)),
    lingerMs: (step) => paced(ui.cue(step, names()).lingerMs ?? 0),
    thrown(step) {
      if (isHeard(step) && !document.hidden) playSound("roll");
    },
    landed(step) {
      if (!isHeard(step) || document.hidden) return;
      const { sound } = ui.cue(step, names());
      if (sound) playSound(sound);
      announce(ui.narrate(step, names()).join(" "));
    },
  };
}
