import type { ChatLine, Speaker } from "@dice-night/protocol";

const LINES_KEPT = 30;
const REFS_KEPT = 200;

/** A table's latest chat. It is not stored. */
export class ChatLog {
  lines: ChatLine[] = [];
  private lastId = 0;
  private readonly refs: string[] = [];

  /** Null for a line that was said already, and is sent again because its answer was lost. */
  add(speaker: Speaker, text: string, date: number, ref: string | undefined): ChatLine | null {
    if (ref !== undefined) {
      const key = `${speaker.person} ${ref}`;
      if (this.refs.includes(key)) return null;
      if (this.refs.push(key) > REFS_KEPT) this.refs.shift();
    }
    // Ids follow the time, so that they keep rising when the table is loaded again.
    this.lastId = Math.max(date, this.lastId + 1);
    const line = { ...speaker, id: this.lastId, text };
    if (this.lines.push(line) > LINES_KEPT) this.lines.shift();
    return line;
  }

  dropLinesOf(person: string): void {
    this.lines = this.lines.filter((line) => line.person !== person);
  }
}
