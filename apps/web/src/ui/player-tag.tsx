import type { Seat } from "@dice-night/engine";
import { characters } from "@dice-night/protocol";
import type { ComponentChildren } from "preact";
import { text } from "../text/index.ts";
import { useTicks } from "./hooks.ts";
import "./player-tag.css";

const SEAT_COLOURS = ["#ffb84a", "#62c6ff", "#ff8f80", "#c4a5ff", "#8fe388", "#ff9ed8", "#f0e67a", "#7fe5da"];

/** Beyond the chosen colours, each hue is the golden angle on from the last. */
export const seatColour = (seat: Seat) => ({
  "--seat": SEAT_COLOURS[seat] ?? `hsl(${(seat * 137.5) % 360}, 75%, 76%)`,
});

export const Avatar = ({ seat, name }: { seat: Seat; name: string }) => (
  <span
    class="avatar"
    style={seatColour(seat)}
    data-initial={characters(name)[0]?.toLocaleUpperCase()}
    aria-hidden="true"
  />
);

export interface TaggedPlayer {
  readonly seat: Seat;
  readonly name: string;
  /** Played on this device. */
  readonly mine?: boolean;
  readonly presence?: "bot" | "standIn" | "away";
}

/** The turn clock or the countdown, in milliseconds of play. */
export interface Turn {
  readonly endsAt: number;
  readonly lasts: number;
  /** Most have finished the round, and are waiting. */
  readonly isCountdown: boolean;
}

interface PlayerTagProps {
  player: TaggedPlayer;
  /** Shown after the name, where the player's presence is nothing to remark on. */
  note?: string | false | undefined;
  /** Leaves out what the avatar shows as well. */
  isBrief?: boolean;
  children?: ComponentChildren;
}

export function PlayerTag({ player, note, isBrief, children }: PlayerTagProps) {
  const { seat, name, mine, presence } = player;
  const notes = [mine && text.common.you, !isBrief && presence && text.common.presence[presence], note].filter(Boolean);
  return (
    <div class={`player-tag ${presence ?? ""}`}>
      <Avatar seat={seat} name={name} />
      <bdi class="player-name clip">{name}</bdi>
      <span class="player-note soft clip">{notes.join(" · ")}</span>
      {children}
    </div>
  );
}

/** Drains along the foot of a player's card. */
export function TurnClock({ turn, playMs }: { turn: Turn; playMs(): number }) {
  useTicks(250);
  const left = Math.min(turn.lasts, Math.max(0, turn.endsAt - playMs()));
  return (
    <div class={left < 5000 ? "turn-clock urgent" : "turn-clock"} role="timer" style={{ "--left": left / turn.lasts }}>
      <span>{text.common.secondsLeft(Math.ceil(left / 1000))}</span>
    </div>
  );
}
