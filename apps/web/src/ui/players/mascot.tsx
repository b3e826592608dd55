import type { Animal, Colour, Mascot } from "@dice-night/protocol";
import "./mascot.css";

/** None is younger than Emoji 11, so that old phones and TVs have them all. */
export const EMOJI: Readonly<Record<Animal, string>> = {
  fox: "🦊",
  octopus: "🐙",
  frog: "🐸",
  owl: "🦉",
  whale: "🐳",
  bee: "🐝",
  lion: "🦁",
  raccoon: "🦝",
  unicorn: "🦄",
  turtle: "🐢",
  penguin: "🐧",
  crab: "🦀",
  rabbit: "🐰",
  koala: "🐨",
  butterfly: "🦋",
  bear: "🐻",
  dog: "🐶",
  cat: "🐱",
  panda: "🐼",
  tiger: "🐯",
  monkey: "🐵",
  pig: "🐷",
  mouse: "🐭",
  chick: "🐥",
  parrot: "🦜",
  hedgehog: "🦔",
  ladybird: "🐞",
  dolphin: "🐬",
  elephant: "🐘",
  giraffe: "🦒",
  snail: "🐌",
  dinosaur: "🦕",
};

export const PAINT: Readonly<Record<Colour, string>> = {
  amber: "#ffb84a",
  coral: "#ff8f80",
  green: "#8fe388",
  violet: "#c4a5ff",
  sky: "#62c6ff",
  pink: "#ff9ed8",
  lemon: "#f0e67a",
  teal: "#7fe5da",
};

export const paintOf = (colour: Colour) => ({ "--paint": PAINT[colour] });

export const Avatar = ({ mascot: { animal, colour } }: { mascot: Mascot }) => (
  <span class="avatar" style={paintOf(colour)} data-animal={EMOJI[animal]} aria-hidden="true" />
);
