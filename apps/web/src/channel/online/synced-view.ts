import { SEAT_FIELDS, type SeatView, TABLE_FIELDS, type TableView } from "@dice-night/protocol";

type Synced<Plain> = {
  [Name in keyof Plain]: Plain[Name] extends readonly (infer Item)[] ? { toArray(): Item[] } : Plain[Name];
};

/** The client's state, which each patch changes in place. */
export type SyncedView = Synced<Omit<TableView, "seats"> & { seats: Synced<SeatView>[] }>;

const scalarsIn = <Fields extends object>(fields: Fields) =>
  (Object.keys(fields) as (keyof Fields)[]).filter((name) => typeof fields[name] === "string");

const SEAT_SCALARS = scalarsIn(SEAT_FIELDS);
const TABLE_SCALARS = scalarsIn(TABLE_FIELDS);

function copy<Source>(source: Source, names: readonly (keyof Source)[]): Source {
  const plain = {} as Source;
  for (const name of names) plain[name] = source[name];
  return plain;
}

/**
 * The state as plain data. A move changes one seat of up to thirty, and `toJSON` would copy them all. A seat's dice
 * change only with its count of moves.
 */
export function viewOf(state: SyncedView, before: TableView | undefined): TableView {
  const seats = state.seats.toArray().map((seat, index) => {
    const old = before?.seats[index];
    if (old && SEAT_SCALARS.every((name) => old[name] === seat[name])) return old;
    return { ...copy(seat, SEAT_SCALARS), dice: seat.dice.toArray() };
  });
  return {
    ...copy(state, TABLE_SCALARS),
    seats,
    dice: state.dice.toArray(),
    boards: state.boards.toArray(),
  };
}
