import type { RecordedStep } from "@dice-night/engine";
import { isStill, tempo } from "../../show/motion.ts";
import type { Direction } from "../../show/presenter.ts";
import { playSound } from "../../show/sound.ts";
import { announce } from "../../ui/layout/notices.tsx";
import { beatOf, concerns, type Viewer } from "./beats.ts";
import type { GameUi, Players } from "./game-ui.ts";

/** Nobody watches a hidden tab, and its timers are slowed. */
const atTempo = (ms: number): number => (document.hidden ? 0 : ms * tempo());

/** How moves look and sound. Where everyone moves at once, only the viewer's own are heard, and what is news to all. */
export function directionOf(ui: GameUi, players: () => Players, viewer: () => Viewer): Direction {
  const { game } = ui;
  const isOfInterest = (step: RecordedStep) => !game.setup(step.before.rules).atOnce || concerns(game, viewer(), step);
  return {
    beatOf(step) {
      const beat = beatOf(game, viewer(), step);
      return { ...beat, flightMs: isStill() ? 0 : atTempo(beat.flightMs), lingerMs: atTempo(beat.lingerMs) };
    },
    thrown(step) {
      if (isOfInterest(step) && !document.hidden) playSound("roll");
    },
    landed(step) {
      if (document.hidden || !(isOfInterest(step) || ui.isNews?.(step))) return;
      const { sound } = ui.cue(step, players());
      if (sound) playSound(sound);
      announce(ui.narrate(step, players()).join(" "));
    },
  };
}
