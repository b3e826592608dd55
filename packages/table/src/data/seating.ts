import { gameById, itemAt, range, type Seat, type Setup } from "@dice-night/engine";
import { type BotLevel, distinctName } from "@dice-night/protocol";
import type { IsPresent } from "../audience/attendance.ts";
import type { Chance } from "../ports.ts";
import type { Player, TableData } from "./document.ts";
import { settingsOf } from "./document.ts";
import { enrol, freeName, isQueued, leaveQueue, playerById, seatedOn, seatedPlayers, voidLinks } from "./players.ts";

const BOT_NAMES = [
  ...["Pip", "Domino", "Snake Eyes", "Boxcars", "Tumbler", "Ivory", "Jinx", "Shaker", "Ace", "Deuce"],
  ...["Trey", "Rattle", "Clover", "Knuckle", "Marble", "Felt", "Walnut", "Cube", "Dot", "Fluke"],
  ...["Hazard", "Bounce", "Clack", "Skitter", "Wager", "Horseshoe", "Pebble", "Twirl", "Nudge", "Tally"],
];

/** From the end of the list, which bots that are seated later reach last. */
export const unusedBotName = (taken: readonly string[]): string =>
  BOT_NAMES.filter((name) => distinctName(name, taken) === name).pop() ?? distinctName("Bot", taken);

export const tableSetup = (data: TableData): Setup => gameById(data.game).setup(data.rules);

const firstFreeSeat = (data: TableData): Seat =>
  range(tableSetup(data).maxSeats).findIndex((seat) => !data.seats[seat]);

export const canSitNow = (data: TableData): boolean => data.phase !== "playing" && firstFreeSeat(data) >= 0;

function fillSeat(data: TableData, seat: Seat, id: TableData["seats"][number]): void {
  while (data.seats.length < seat) data.seats.push(null);
  data.seats[seat] = id;
  while (data.seats.at(-1) === null) data.seats.pop();
}

export const vacate = (data: TableData, { id }: Player): void => fillSeat(data, data.seats.indexOf(id), null);

export function swapSeats(data: TableData, from: Seat, to: Seat): void {
  const [mover = null, other = null] = [data.seats[from], data.seats[to]];
  fillSeat(data, to, mover);
  fillSeat(data, from, other);
}

function takePart(data: TableData, player: Player): void {
  data.movedFrom = data.movedFrom.filter((device) => device !== player.device);
  if (!data.seats.includes(player.id)) player.left = false;
}

export function seatPlayer(data: TableData, player: Player, seat = firstFreeSeat(data)): void {
  const [sameDevice] = player.device ? seatedOn(data, player.device) : [];
  takePart(data, player);
  leaveQueue(data, [player]);
  Object.assign(player, { name: freeName(data, player.name), entropy: sameDevice?.entropy ?? "" });
  data.players = [...data.players.filter((other) => other !== player), player];
  fillSeat(data, seat, player.id);
}

/** A bot that comes back under its name carries on its line in the standings. */
export function seatBot(data: TableData, level: BotLevel, seat?: Seat): void {
  const name = BOT_NAMES.find((candidate) => freeName(data, candidate) === candidate) ?? freeName(data, "Bot");
  const bot =
    data.players.find((player) => player.bot && player.name === name) ??
    enrol(data, { name, device: null, bot: level });
  bot.bot = level;
  seatPlayer(data, bot, seat);
}

export function giveWay(data: TableData, leaver: Player, entrant: Player): void {
  const seat = data.seats.indexOf(leaver.id);
  vacate(data, leaver);
  seatPlayer(data, entrant, seat);
}

/** Those in the queue who are here, and so can be seated. */
export const waitersOf = (data: TableData, isPresent: IsPresent): Player[] =>
  data.queue.map((id) => playerById(data, id)).filter(({ device }) => isPresent(device));

export function joinQueue(data: TableData, player: Player): void {
  takePart(data, player);
  if (!isQueued(data, player)) data.queue.push(player.id);
}

export function seatOrQueue(data: TableData, player: Player, seat?: Seat): void {
  if (canSitNow(data)) seatPlayer(data, player, seat);
  else joinQueue(data, player);
}

/** Gives the free seats to those who wait and are still here. */
export function seatQueue(data: TableData, isPresent: IsPresent): void {
  for (const player of waitersOf(data, isPresent)) if (canSitNow(data)) seatPlayer(data, player);
}

/** Between games, seats those who wait in the place of bots, and then of the last game's worst placed. */
export function rotate(data: TableData, isPresent: IsPresent): void {
  if (!settingsOf(data).rotate || data.phase === "playing") return;
  const { ranked } = data;
  const stillSeated = ranked.filter((id) => data.seats.includes(id)).map((id) => playerById(data, id));
  const people = stillSeated.filter(({ bot }) => !bot);
  const bots = seatedPlayers(data).filter(({ bot }) => bot);
  const leavers: Player[] = [];
  for (const waiter of waitersOf(data, isPresent)) {
    // Whoever played the last game has had their turn, and pushes no person out.
    const leaver = bots.pop() ?? (ranked.includes(waiter.id) ? undefined : people.pop());
    if (!leaver) continue;
    giveWay(data, leaver, waiter);
    if (!leaver.bot) leavers.unshift(leaver);
  }
  data.queue.push(...leavers.map(({ id }) => id));
}

/** After a change of game: bots go first, then the last seated, who wait for a game with room for them. */
export function fitSeats(data: TableData): void {
  const { maxSeats } = tableSetup(data);
  const seated = data.players.filter(({ id }) => data.seats.includes(id));
  const people = seated.filter(({ bot }) => !bot).map(({ id }) => id);
  const staying = [...people, ...seated.filter(({ bot }) => bot).map(({ id }) => id)].slice(0, maxSeats);
  const stays = (id: string | null) => id !== null && staying.includes(id);
  const displaced = data.seats.slice(maxSeats).filter(stays);
  const kept = data.seats.slice(0, maxSeats);
  data.seats = [];
  for (const [seat, id] of kept.entries()) fillSeat(data, seat, stays(id) ? id : (displaced.shift() ?? null));
  data.queue = [...people.slice(maxSeats), ...data.queue];
}

export function shuffleSeats(data: TableData, chance: Chance): void {
  const rest = seatedPlayers(data);
  const below = (limit: number) => new DataView(Uint8Array.from(chance.bytes(4)).buffer).getUint32(0) % limit;
  data.seats = range(rest.length).map(() => itemAt(rest.splice(below(rest.length), 1), 0).id);
}

/** Frees the players' seats, or during a game leaves them to a stand-in. */
export function sendHome(data: TableData, leavers: readonly Player[]): void {
  leaveQueue(data, leavers);
  voidLinks(
    data,
    leavers.map(({ id }) => id),
  );
  for (const player of leavers) {
    player.left = true;
    if (!data.seats.includes(player.id)) continue;
    if (data.phase === "playing") player.standIn = true;
    else vacate(data, player);
  }
}
