import { decode, encode } from "@colyseus/schema";
import { Protocol } from "colyseus";
import { Packr, Unpackr } from "msgpackr";

const packr = new Packr({ useRecords: false });

// Colyseus's own decoder believes the lengths that a frame claims, so a hundred bytes can exhaust memory.
const unpackr = new Unpackr({ useRecords: false, mapsAsObjects: true, structuredClone: false, int64AsType: "number" });

/** Reads a `ROOM_DATA` frame: its opcode, a type, and a MessagePack payload or none. Null for anything else. */
export function decodeMessage(frame: Buffer): { type: string; payload: unknown } | null {
  if (frame[0] !== Protocol.ROOM_DATA) return null;
  try {
    const cursor = { offset: 1 };
    const type = decode.stringCheck(frame, cursor)
      ? decode.string(frame, cursor)
      : String(decode.number(frame, cursor));
    return { type, payload: frame.length > cursor.offset ? unpackr.unpack(frame.subarray(cursor.offset)) : undefined };
  } catch {
    return null;
  }
}

/** Wraps bytes as one binary WebSocket frame (RFC 6455, 5.2), which any number of sockets can then be sent as it is. */
export function wireFrame(bytes: Uint8Array): Buffer {
  const { length } = bytes;
  const headLength = length < 126 ? 2 : length < 2 ** 16 ? 4 : 10;
  const frame = Buffer.allocUnsafe(headLength + length);
  frame[0] = 0x82;
  frame[1] = headLength === 2 ? length : headLength === 4 ? 126 : 127;
  if (headLength === 4) frame.writeUInt16BE(length, 2);
  if (headLength === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.set(bytes, headLength);
  return frame;
}

export function encodeMessage(type: string, message: unknown): Buffer {
  const head = Buffer.allocUnsafe(type.length + 2);
  head[0] = Protocol.ROOM_DATA;
  encode.string(head, type, { offset: 1 });
  return wireFrame(Buffer.concat([head, packr.pack(message)]));
}
