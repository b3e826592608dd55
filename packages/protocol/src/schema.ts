import { schema } from "@colyseus/schema";
import { SEAT_FIELDS, TABLE_FIELDS } from "./state.ts";

type Writable<Fields> = {
  -readonly [Name in keyof Fields]: Fields[Name] extends readonly [infer Item] ? [Item] : Fields[Name];
};

const SeatState = schema(SEAT_FIELDS as Writable<typeof SEAT_FIELDS>);

/** The wire form of `TableView`. */
export const TableState = schema({ ...(TABLE_FIELDS as Writable<typeof TABLE_FIELDS>), seats: [SeatState] });
