import { LIMITS } from "@dice-night/protocol";
import type { Attendance } from "../audience/attendance.ts";
import { settleClaims } from "../people/claims.ts";
import { settleHandovers } from "../people/handovers.ts";
import { settleLinks } from "../people/links.ts";
import { settleTwins, trimMerged } from "../people/merging.ts";
import type { Services } from "../ports.ts";
import { settleNight } from "../season/totals.ts";
import type { TableData } from "./document.ts";
import { settleHosting } from "./hosting.ts";
import { settleMascots } from "./mascots.ts";
import { belongs, noteVisitors } from "./members.ts";
import { hasPlace, personOf, playerById } from "./players.ts";
import { rotate, seatQueue } from "./seating.ts";

/** People keep their place in the queue while they are away. Beyond this many, whoever has been gone longest gives it up. */
const MAX_PLACES_KEPT = 3 * LIMITS.queueLength;

/** Of those who stood up before they had a result, the table remembers this many, and one for each device that is here. */
const MAX_BYSTANDERS = 64;

/** Of those who have played but have no row this season, the table remembers the latest so many. */
const MAX_VETERANS = 300;

/** An edit renews `attendedAt` only once that is this share of the way to sleep, so that a mere reload writes nothing. */
const STALE_SHARE = 0.1;

function trimQueue(data: TableData, attendance: Attendance): void {
  const away = data.queue.flatMap((id) => {
    const { device } = playerById(data, id);
    const ms = device === null ? null : attendance.awayMs(device);
    return ms === null ? [] : { id, ms };
  });
  const gone = away.sort((a, b) => b.ms - a.ms).slice(0, Math.max(0, data.queue.length - MAX_PLACES_KEPT));
  data.queue = data.queue.filter((id) => !gone.some((each) => each.id === id));
}

/** Drops players on whom nothing hangs, unless they are only standing by. */
function dropPlayers(data: TableData, attendance: Attendance): void {
  const { seats, queue, lineup, standings, night, host, creator, startAskedBy } = data;
  const ranked = [...standings, ...night.standings, ...data.handovers, ...data.claims].map(({ player }) =>
    personOf(data, player),
  );
  const needed = new Set([...seats, ...queue, ...lineup, ...ranked, host, creator, startAskedBy]);
  const veterans = data.players.filter(({ id, playedAt }) => playedAt > 0 && !needed.has(id));
  for (const { id } of veterans.sort((a, b) => b.playedAt - a.playedAt).slice(0, MAX_VETERANS)) needed.add(id);
  const standingBy = data.players.filter(({ id, device, left }) => !needed.has(id) && device && !left);
  const latestHere = new Map(
    standingBy.filter(({ device }) => attendance.isPresent(device)).map((each) => [each.device, each]),
  );
  for (const { id } of [...standingBy.slice(-MAX_BYSTANDERS), ...latestHere.values()]) needed.add(id);

  const dropped = data.players.flatMap(({ id, device }) => (needed.has(id) ? [] : (device ?? [])));
  if (dropped.length > 0) noteVisitors(data, dropped, attendance.devices);
  data.players = data.players.filter(({ id }) => needed.has(id));
  data.keys = data.keys.filter(
    ({ device }) => belongs(data, device) || [...data.players, ...data.bans].some((each) => each.device === device),
  );
  trimMerged(data);
}

/** Brings about what must hold after any edit, so that no command has to remember it. */
export function settle(data: TableData, attendance: Attendance, { time, timing }: Services): void {
  const { isPresent } = attendance;
  const date = time.date();
  const attendedAt = attendance.attendedAt(data);
  if (Math.abs(attendedAt - data.attendedAt) > STALE_SHARE * timing.asleepMs) data.attendedAt = attendedAt;

  settleNight(data, date);
  settleTwins(data);
  seatQueue(data, isPresent);
  rotate(data, isPresent);
  trimQueue(data, attendance);
  settleHosting(data, isPresent);
  settleMascots(data);

  for (const player of data.players) player.ready &&= hasPlace(data, player);
  settleLinks(data, date);
  settleHandovers(data, date);
  settleClaims(data, isPresent, date);
  const asker = data.startAskedBy === null ? null : playerById(data, data.startAskedBy);
  if (asker && asker.device === playerById(data, data.host).device) data.startAskedBy = null;
  dropPlayers(data, attendance);
}
