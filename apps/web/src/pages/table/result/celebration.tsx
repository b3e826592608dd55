import { itemAt, range } from "@dice-night/engine";
import { COLOURS } from "@dice-night/protocol";
import { useEffect } from "preact/hooks";
import { isStill, tempo } from "../../../show/motion.ts";
import { playSound } from "../../../show/sound.ts";
import { paintOf } from "../../../ui/players/mascot.tsx";
import "./celebration.css";

const CHEERS = { loud: { sound: "fanfare", pieces: 36 }, soft: { sound: "luck", pieces: 9 } } as const;

export type Cheer = keyof typeof CHEERS;

/** Confetti and a tune, once, `afterMs` from when it is first rendered. */
export function Celebration({ cheer, afterMs = 0 }: { cheer: Cheer; afterMs?: number }) {
  const { sound, pieces } = CHEERS[cheer];
  useEffect(() => {
    const timer = setTimeout(() => playSound(sound), isStill() ? 0 : afterMs * tempo());
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="confetti" style={{ "--at": `${afterMs}ms` }} aria-hidden="true">
      {range(pieces).map((piece) => (
        <i
          key={piece}
          style={{
            ...paintOf(itemAt(COLOURS, piece % COLOURS.length)),
            "--across": (piece + 0.5) / pieces,
            "--late": ((piece * 7) % 11) / 11,
          }}
        />
      ))}
    </div>
  );
}
