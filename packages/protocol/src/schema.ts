import { schema } from "@colyseus/schema";

export const SeatState = schema({
  name: "string",
  score: "number",
  moves: "number",
  dice: ["uint8"],
  connected: "boolean",
  person: "string",
  host: "boolean",
  bot: "string",
  standIn: "boolean",
  stalled: "boolean",
  deadline: "number",
  played: "int8",
});

export type SeatState = InstanceType<typeof SeatState>;

/** The wire form of `TableView`, which explains the fields. */
export const TableState = schema({
  phase: "string",
  game: "string",
  rules: "string",
  toMove: "uint8",
  gameId: "string",
  commitment: "string",
  moveCount: "number",
  dice: ["uint8"],
  seats: [SeatState],
  boards: ["uint16"],
  spectators: "number",
  lastSeat: "uint8",
  lastKey: "string",
  lastAt: "number",
  lastBy: "string",
  paused: "boolean",
  clockRunning: "boolean",
  hostName: "string",
  turnClock: "uint8",
  locked: "boolean",
  spectatorsAllowed: "boolean",
  coach: "boolean",
});

export type TableState = InstanceType<typeof TableState>;
