import type { ArraySchema } from "@colyseus/schema";
import { itemAt } from "@dice-night/engine";
import type { SeatView, TableView } from "@dice-night/protocol";
import { SeatState, type TableState } from "@dice-night/protocol/schema";

/** ArraySchema desyncs on pop, shift and splice, so lists are only assigned in place, pushed to, or cleared. */
const clear = <Item>(list: Item[]): void => (list as ArraySchema<Item>).clear();

function syncNumbers(list: number[], before: readonly number[] = [], now: readonly number[]): void {
  if (now === before) return;
  const kept = now.length < before.length ? 0 : before.length;
  if (kept < before.length) clear(list);
  for (const [index, value] of now.entries()) {
    if (index >= kept) list.push(value);
    else if (value !== before[index]) list[index] = value;
  }
}

/** Compares plain views rather than the schema, whose every access goes through an accessor. */
function syncScalars<View extends object>(
  state: { [Field in keyof View]?: unknown },
  before: View | undefined,
  now: View,
): void {
  for (const field in now) {
    const value = now[field];
    if (typeof value !== "object" && value !== before?.[field]) state[field] = value;
  }
}

function syncSeat(state: SeatState, before: SeatView | undefined, now: SeatView): SeatState {
  syncScalars(state, before, now);
  syncNumbers(state.dice, before?.dice, now.dice);
  return state;
}

/** Brings the synced state from the view `before` to the view `now`. */
export function syncState(state: TableState, before: TableView | undefined, now: TableView): void {
  syncScalars(state, before, now);
  syncNumbers(state.dice, before?.dice, now.dice);
  syncNumbers(state.boards, before?.boards, now.boards);
  const shrunk = now.seats.length < (before?.seats.length ?? 0);
  if (shrunk) clear(state.seats);
  for (const [seat, view] of now.seats.entries()) {
    const previous = shrunk ? undefined : before?.seats[seat];
    if (previous) syncSeat(itemAt(state.seats, seat), previous, view);
    else state.seats.push(syncSeat(new SeatState(), undefined, view));
  }
}
