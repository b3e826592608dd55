import { FACES } from "@dice-night/engine";
import { text } from "../../../text/index.ts";
import { Die } from "../../../ui/dice/dice.tsx";
import "./dice-keys.css";

/** `pressOf` tells what a tap on that die does, if anything. */
export const DiceKeys = ({ pressOf }: { pressOf(face: number): (() => void) | undefined }) => (
  <div class="dice-keys">
    {FACES.map((face) => (
      <button
        key={face}
        type="button"
        aria-label={text.pad.die(face)}
        aria-keyshortcuts={String(face)}
        aria-disabled={!pressOf(face)}
        onClick={pressOf(face)}
      >
        <Die face={face} />
      </button>
    ))}
  </div>
);
