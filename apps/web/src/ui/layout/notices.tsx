import { signal } from "@preact/signals";
import { secondTap } from "../input/double-tap.ts";
import "./overlays.css";

const TOAST_MS = 4000;
const TOASTS_SHOWN = 2;
const ANNOUNCEMENTS_KEPT = 6;

interface Notice {
  readonly id: number;
  readonly text: string;
  /** Somebody typed it, so it may be long, and may be taken back. */
  readonly isChat?: boolean;
}

const toasts = signal<readonly Notice[]>([]);
const announcements = signal<readonly Notice[]>([]);
let lastId = 0;

/** Says something to screen readers alone. */
export function announce(text: string): void {
  if (text) announcements.value = [...announcements.peek(), { id: ++lastId, text }].slice(-ANNOUNCEMENTS_KEPT);
}

/** Shows and says something for a few seconds. */
export function toast(text: string, isChat = false): void {
  const notice = { id: ++lastId, text, isChat };
  toasts.value = [...toasts.peek().filter((other) => other.text !== text), notice].slice(-TOASTS_SHOWN);
  setTimeout(() => {
    toasts.value = toasts.peek().filter((other) => other !== notice);
  }, TOAST_MS);
}

export function withdrawChat(): void {
  toasts.value = toasts.peek().filter(({ isChat }) => !isChat);
}

const lines = (notices: readonly Notice[]) => notices.map(({ id, text }) => <p key={id}>{text}</p>);

/** An open sheet makes the page behind it inert, so each sheet holds these too. */
export const Notices = () => (
  <div class="notices">
    <div
      class={toasts.value.some(({ isChat }) => isChat) ? "toasts brief" : "toasts"}
      role="status"
      aria-atomic="false"
    >
      {lines(toasts.value)}
    </div>
    <div class="unseen" role="log" aria-live="polite">
      {lines(announcements.value)}
    </div>
    {secondTap.value && <div class="second-tap" style={secondTap.value} />}
  </div>
);
