import { encode, OPERATION } from "@colyseus/schema";
import { TABLE_FIELDS, type TableView } from "@dice-night/protocol";

type Fields = { readonly [name: string]: string | readonly [string | Fields] };
type Put = (bytes: Buffer, value: unknown, cursor: { offset: number }) => void;
type Item = Readonly<Record<string, unknown>>;

interface Layout {
  readonly scalars: ReadonlyMap<string, { readonly index: number; readonly put: Put }>;
  readonly lists: readonly { readonly name: string; readonly index: number; readonly of: Put | Layout }[];
}

/** An object or a list, by the number under which clients know it. */
interface Ref {
  readonly id: number;
  children: Ref[];
}

const SWITCH_TO_REF = 255;

const putOf = (type: string) => encode[type as keyof typeof encode] as Put;

function layoutOf(fields: Fields): Layout {
  const all = Object.entries(fields).map(([name, type], index) => ({ name, type, index }));
  return {
    scalars: new Map(
      all.flatMap(({ name, type, index }) => (typeof type === "string" ? [[name, { index, put: putOf(type) }]] : [])),
    ),
    lists: all.flatMap(({ name, type, index }) => {
      if (typeof type === "string") return [];
      const [item] = type;
      return { name, index, of: typeof item === "string" ? putOf(item) : layoutOf(item) };
    }),
  };
}

const TABLE = layoutOf(TABLE_FIELDS);

/** Encoding is synchronous, so one roomy buffer serves all tables. */
const bytes = Buffer.allocUnsafeSlow(128 * 1024);

/**
 * Writes a table's views in the wire format of Colyseus's schema, straight from their difference. Colyseus's own
 * encoder needs a second copy of the state that tracks each assignment, which costs a tenth of a move.
 */
export class StateEncoder {
  offset = 0;
  private readonly root: Ref = { id: 0, children: [] };
  private nextId = 1;
  private at = this.root;

  /**
   * The opcode and what takes a client from `before`, or from nothing, to `now`; null where nothing has changed. Each
   * patch must begin where the last one ended. The bytes last until the next call, of any table.
   */
  encode(opcode: number, before: TableView | undefined, now: TableView): Buffer | null {
    bytes[0] = opcode;
    this.offset = 1;
    this.at = this.root;
    this.object(TABLE, this.root, before as Item | undefined, now as object as Item);
    if (this.offset > bytes.length) throw new RangeError("A table's state is too large to be sent");
    return this.offset > 1 ? bytes.subarray(0, this.offset) : null;
  }

  private object({ scalars, lists }: Layout, ref: Ref, before: Item | undefined, now: Item): void {
    for (const name in now) {
      const value = now[name];
      const field = typeof value !== "object" && value !== before?.[name] && scalars.get(name);
      if (!field) continue;
      this.operate(ref, OPERATION.ADD | field.index);
      field.put(bytes, value, this);
    }
    for (const { name, index, of } of lists) {
      const [old, items] = [before?.[name] as unknown[] | undefined, now[name] as unknown[]];
      if (items === old) continue;
      const list = this.childOf(ref, index);
      if (!old) {
        this.operate(ref, OPERATION.ADD | index);
        encode.number(bytes, list.id, this);
      }
      this.list(of, list, old ?? [], items);
    }
  }

  /** A client's list goes wrong when single items are removed, so one that shrinks is cleared and filled again. */
  private list(of: Put | Layout, ref: Ref, before: readonly unknown[], now: readonly unknown[]): void {
    const kept = now.length < before.length ? 0 : before.length;
    if (kept < before.length) {
      this.operate(ref, OPERATION.CLEAR);
      ref.children = [];
    }
    for (let index = 0; index < now.length; index++) {
      const isNew = index >= kept;
      if (typeof of === "function") {
        if (!isNew && now[index] === before[index]) continue;
        this.operate(ref, isNew ? OPERATION.ADD : OPERATION.REPLACE);
        encode.number(bytes, index, this);
        of(bytes, now[index], this);
        continue;
      }
      const child = this.childOf(ref, index);
      if (isNew) {
        this.operate(ref, OPERATION.ADD);
        encode.number(bytes, index, this);
        encode.number(bytes, child.id, this);
      }
      this.object(of, child, isNew ? undefined : (before[index] as Item), now[index] as Item);
    }
  }

  private childOf({ children }: Ref, index: number): Ref {
    children[index] ??= { id: this.nextId++, children: [] };
    return children[index];
  }

  private operate(ref: Ref, operation: number): void {
    if (ref !== this.at) {
      bytes[this.offset++] = SWITCH_TO_REF;
      encode.number(bytes, ref.id, this);
      this.at = ref;
    }
    bytes[this.offset++] = operation;
  }
}
