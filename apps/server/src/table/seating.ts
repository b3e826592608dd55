import { randomInt } from "node:crypto";
import { gameById, itemAt, range, type Seat } from "@dice-night/engine";
import { type BotLevel, distinctName, refuse } from "@dice-night/protocol";
import type { Guest, Player, TableData } from "./data.ts";
import type { Person } from "./identity.ts";

const MAX_WAITING = 32;

const BOT_NAMES = ["Pip", "Domino", "Snake Eyes", "Boxcars", "Tumbler", "Ivory", "Jinx", "Shaker"];

export const capacity = (data: TableData): number => gameById(data.game).setup(data.rules).maxSeats;

export const players = (data: TableData): Player[] => data.seats.filter((player) => player !== null);

export const holds = (player: Player | null, person: Person): boolean => player?.person === person && !player.left;

export function seatsWhere(data: TableData, matches: (player: Player) => boolean): Seat[] {
  const seats = [];
  for (const [seat, player] of data.seats.entries()) if (player && matches(player)) seats.push(seat);
  return seats;
}

export const seatsOf = (data: TableData, person: Person): Seat[] => seatsWhere(data, (player) => holds(player, person));

export const isSeated = (data: TableData, person: Person): boolean =>
  data.seats.some((player) => holds(player, person));

export const isWaiting = (data: TableData, person: Person): boolean =>
  data.waiting.some((guest) => guest.person === person);

export const firstFreeSeat = (data: TableData): Seat | undefined =>
  range(capacity(data)).find((seat) => !data.seats[seat]);

export const canSitNow = (data: TableData): boolean => data.phase !== "playing" && firstFreeSeat(data) !== undefined;

export function playerAt(data: TableData, seat: Seat): Player {
  const player = data.seats[seat];
  if (!player) throw refuse("noSuchSeat", `Nobody sits in seat ${seat}.`);
  return player;
}

function place(data: TableData, seat: Seat, player: Player | null): void {
  if (seat >= capacity(data)) throw refuse("noSuchSeat", `This game has no seat ${seat}.`);
  while (data.seats.length < seat) data.seats.push(null);
  data.seats[seat] = player;
  while (data.seats.at(-1) === null) data.seats.pop();
}

export const vacate = (data: TableData, seat: Seat): void => place(data, seat, null);

export function swapSeats(data: TableData, from: Seat, to: Seat): void {
  const other = data.seats[to] ?? null;
  place(data, to, playerAt(data, from));
  place(data, from, other);
}

/** A name that no other seat has. */
export const freeName = (data: TableData, name: string, except?: Player): string =>
  distinctName(
    name,
    players(data)
      .filter((player) => player !== except)
      .map((player) => player.name),
  );

function seatNewcomer(data: TableData, who: Pick<Player, "name" | "person" | "bot">, seat = firstFreeSeat(data)): void {
  if (seat === undefined) throw refuse("noFreeSeat", "Every seat is taken.");
  if (data.seats[seat]) throw refuse("seatTaken", "That seat is taken.");
  const sameDevice = players(data).find(({ person }) => person === who.person);
  place(data, seat, {
    ...who,
    name: freeName(data, who.name),
    arrival: data.arrivals++,
    entropy: sameDevice?.entropy ?? "",
    played: null,
    standIn: false,
    left: false,
    heir: false,
  });
}

export const seatGuest = (data: TableData, { name, person }: Guest, seat?: Seat): void =>
  seatNewcomer(data, { name, person, bot: null }, seat);

export function seatBot(data: TableData, level: BotLevel, seat?: Seat): void {
  const name = BOT_NAMES.find((candidate) => freeName(data, candidate) === candidate) ?? "Bot";
  seatNewcomer(data, { name, person: null, bot: level }, seat);
}

export function stopWaiting(data: TableData, person: Person): void {
  data.waiting = data.waiting.filter((guest) => guest.person !== person);
}

export function joinWaiting(data: TableData, guest: Guest): void {
  if (isWaiting(data, guest.person)) return;
  if (data.waiting.length >= MAX_WAITING) throw refuse("noFreeSeat", "Too many are already waiting for a seat.");
  data.waiting.push(guest);
}

/** Gives the free seats to those who wait and are still here. */
export function seatWaiting(data: TableData, isPresent: (person: Person) => boolean): void {
  for (const guest of data.waiting) {
    if (!isPresent(guest.person) || !canSitNow(data)) continue;
    seatGuest(data, guest);
    data.waiting = data.waiting.filter((other) => other !== guest);
  }
}

/** After a change of game: bots go first, then the last seated, who wait for a game with room for them. */
export function fitSeats(data: TableData): void {
  const room = capacity(data);
  const byClaim = players(data).sort(
    (a, b) => Number(a.bot !== null) - Number(b.bot !== null) || a.arrival - b.arrival,
  );
  const staying = byClaim.slice(0, room);
  const displaced = data.seats.slice(room).filter((player) => player && staying.includes(player));
  const kept = data.seats.slice(0, room);
  data.seats = [];
  for (const [seat, player] of kept.entries()) {
    place(data, seat, player && staying.includes(player) ? player : (displaced.shift() ?? null));
  }
  const standing = byClaim.slice(room).flatMap(({ person, name }) => (person ? [{ person, name }] : []));
  data.waiting = [...standing, ...data.waiting].slice(0, MAX_WAITING);
}

export function shuffleSeats(data: TableData): void {
  const rest = players(data);
  data.seats = range(rest.length).map(() => itemAt(rest.splice(randomInt(rest.length), 1), 0));
}

/** Frees a person's seats, or during a game leaves them to a stand-in. */
export function giveUpSeats(data: TableData, person: Person): void {
  stopWaiting(data, person);
  data.transfers = data.transfers.filter(({ from }) => from !== person);
  for (const seat of seatsOf(data, person)) {
    if (data.phase === "playing") Object.assign(playerAt(data, seat), { left: true, standIn: true });
    else vacate(data, seat);
  }
}

export function handSeatTo(data: TableData, player: Player, person: Person): void {
  stopWaiting(data, person);
  Object.assign(player, { person, left: false, standIn: false });
}
