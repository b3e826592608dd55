import { replaced } from "../lists.ts";
import type { Seat } from "../seats.ts";
import type { Entry, SeatChange, Sheet } from "./sheet.ts";

/** Takes `count` entries out at `index` and puts others in. Those who come and go keep their places between the rest. */
export function spliceEntries<S extends Sheet>(sheet: S, index: number, count: number, ...added: Entry[]): S {
  const entries = [...sheet.entries.slice(0, index), ...added, ...sheet.entries.slice(index + count)];
  const moved = (after: number) => (after <= index ? after : Math.max(index, after - count) + added.length);
  return { ...sheet, entries, changes: sheet.changes?.map((change) => ({ ...change, after: moved(change.after) })) };
}

/** Whoever inherited the turn's points now inherits the corrected ones, and so on down the line. */
export function correctEntry<S extends Sheet>(sheet: S, index: number, entry: Entry): S {
  const entries = replaced(sheet.entries, index, entry);
  for (let at = index + 1; at < entries.length; at++) {
    const [offered = 0, heir] = [entries[at - 1]?.points, entries[at]];
    if (!heir?.inherited || offered === 0) break;
    entries[at] = { ...heir, points: Math.max(0, heir.points - heir.inherited) + offered, inherited: offered };
  }
  return { ...sheet, entries };
}

export const changeSeat = <S extends Sheet>(sheet: S, seat: Seat, type: SeatChange["type"]): S => ({
  ...sheet,
  changes: [...(sheet.changes ?? []), { seat, type, after: sheet.entries.length }],
});

/** A newcomer sits down at `seat`, from the next entry on, and all from there move up one. */
export function addPlayer<S extends Sheet>(sheet: S, seat: Seat, name: string): S {
  const movedUp = <Seated extends { readonly seat: Seat }>(each: Seated): Seated =>
    each.seat < seat ? each : { ...each, seat: each.seat + 1 };
  const seated = {
    ...sheet,
    players: [...sheet.players.slice(0, seat), name, ...sheet.players.slice(seat)],
    entries: sheet.entries.map(movedUp),
    changes: sheet.changes?.map(movedUp),
  };
  return sheet.entries.length > 0 ? changeSeat(seated, seat, "joins") : seated;
}
