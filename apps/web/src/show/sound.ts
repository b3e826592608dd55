import { preferences } from "../storage/preferences.ts";

interface Sound {
  /** Tones in hertz, one after another. */
  readonly notes?: readonly number[];
  /** Wooden knocks, in seconds from the start. */
  readonly knocks?: readonly number[];
  readonly vibration?: VibratePattern;
}

const SOUNDS = {
  roll: { knocks: [0, 0.07, 0.16, 0.22, 0.33, 0.4] },
  pick: { knocks: [0], vibration: 8 },
  flip: { knocks: [0, 0.06] },
  bank: { notes: [659, 880] },
  miss: { notes: [294] },
  loss: { notes: [330, 262, 196], vibration: 90 },
  luck: { notes: [523, 659, 784], vibration: [30, 40, 30] },
  alarm: { notes: [587, 440, 587, 440], vibration: [60, 60, 60] },
  fanfare: { notes: [523, 659, 784, 1047, 784, 1047], vibration: [40, 40, 40, 40, 120] },
  turn: { notes: [784, 1175], vibration: 40 },
} satisfies Record<string, Sound>;

export type SoundName = keyof typeof SOUNDS;

const NOTE_SECONDS = 0.11;

let audio: AudioContext | undefined;

/** Browsers let a page sound only once someone has touched it. */
export function unlockSoundOnTouch(): void {
  const unlock = () => {
    if (!preferences.peek().sound) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") void audio.resume();
  };
  addEventListener("click", unlock);
  addEventListener("keydown", unlock);
}

function strike(context: AudioContext, hertz: number, delay: number, seconds: number, volume: number): void {
  const at = context.currentTime + delay;
  const tone = new OscillatorNode(context, { type: "triangle", frequency: hertz });
  const fade = new GainNode(context, { gain: 0 });
  fade.gain.setValueAtTime(volume, at).exponentialRampToValueAtTime(0.001, at + seconds);
  tone.connect(fade).connect(context.destination);
  tone.start(at);
  tone.stop(at + seconds);
}

/** Making its tones takes a slow phone half a frame, so the screen goes first. */
export const playSound = (name: SoundName): void => void setTimeout(sound, 0, name);

function sound(name: SoundName): void {
  if (!audio || !preferences.peek().sound) return;
  const { notes = [], knocks = [], vibration }: Sound = SOUNDS[name];
  if (vibration) navigator.vibrate?.(vibration);
  // A suspended context would keep every tone, and play them all at the next tap.
  if (audio.state !== "running") return;
  for (const [index, hertz] of notes.entries()) strike(audio, hertz, index * NOTE_SECONDS, 0.35, 0.16);
  for (const delay of knocks) {
    strike(audio, 900 + 900 * Math.random(), delay, 0.025, 0.2);
    strike(audio, 220 + 120 * Math.random(), delay, 0.05, 0.25);
  }
}
