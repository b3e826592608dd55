import type { Seat } from "@dice-night/engine";
import type { Mascot } from "@dice-night/protocol";
import type { ComponentChildren } from "preact";
import type { Who } from "../../text/game-words.ts";
import { text } from "../../text/index.ts";
import { useTicks } from "../hooks.ts";
import { Avatar } from "./mascot.tsx";
import "./player-tag.css";

export interface TaggedPlayer extends Who {
  readonly seat: Seat;
  readonly mascot: Mascot;
  readonly presence?: "bot" | "standIn" | "away";
  /** An expert that waits for the solver. */
  readonly isThinking?: boolean;
}

/** The turn clock or the countdown, in milliseconds of play. */
export interface Deadline {
  readonly endsAt: number;
  readonly lasts: number;
  /** Others have finished the round, and are waiting. */
  readonly isCountdown: boolean;
}

export const Crown = () => <span class="crown" role="img" aria-label={text.common.leader} />;

/** A long name gives way. "You" and the crown never do. */
export const PlayerName = ({ who: { name, mine }, leads }: { who: Who; leads?: boolean }) => (
  <>
    {mine && <strong class="you">{text.common.you}</strong>}{" "}
    <bdi class={mine ? "player-name unseen" : "player-name clip"}>{name}</bdi>
    {leads && <Crown />}
  </>
);

export const noteOn = ({ presence, isThinking }: TaggedPlayer, ...more: (string | false | undefined)[]): string =>
  [isThinking ? text.common.thinking : presence && text.common.presence[presence], ...more].filter(Boolean).join(" · ");

export const PlayerTag = (props: { player: TaggedPlayer; leads?: boolean; children?: ComponentChildren }) => (
  <div class={`player-tag ${props.player.presence ?? ""}`}>
    <Avatar mascot={props.player.mascot} />
    <PlayerName who={props.player} leads={props.leads} />
    {props.children}
  </div>
);

/** Drains along the foot of a player's card. */
export function TurnClock({ deadline, playMs }: { deadline: Deadline; playMs(): number }) {
  useTicks(250);
  const left = Math.min(deadline.lasts, Math.max(0, deadline.endsAt - playMs()));
  return (
    <div
      class={left < 5000 ? "turn-clock urgent" : "turn-clock"}
      role="timer"
      style={{ "--left": left / deadline.lasts }}
    >
      <span>{text.common.secondsLeft(Math.ceil(left / 1000))}</span>
    </div>
  );
}
