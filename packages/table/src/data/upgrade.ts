import type { Settings } from "@dice-night/protocol";
import type { StoredGame } from "../game/stored-game.ts";
import type { Player, Standing, TableData } from "./document.ts";
import { type DeviceId, drawnFrom, type PlayerId } from "./identity.ts";

type Optional<Whole, Name extends keyof Whole> = Omit<Whole, Name> & Partial<Pick<Whole, Name>>;

type PlayerThree = Omit<Player, "playedAt">;

type NewInFour =
  | ("name" | "season" | "seasonBeganAfter" | "opening" | "night")
  | ("awaited" | "awaitedSince" | "hostSeenAt" | "calledAt" | "askedAt")
  | ("handovers" | "twins" | "merged" | "erasing");

export interface TableThree extends Omit<TableData, NewInFour | "version" | "players" | "claims"> {
  version: 3;
  players: PlayerThree[];
  claims: { device: DeviceId; player: PlayerId }[];
}

export type PlayerTwo = Optional<Omit<PlayerThree, "ready">, "sharesColour" | "assisted"> & { heir: boolean };

/** Version 2 renamed a banned player, at the table and in its latest game, and kept the real names here. */
interface Alias {
  player: PlayerId;
  name: string;
  gameId: string;
  playedAs: string;
}

type NewInThree =
  "id" | "invite" | "attendedAt" | "settings" | "keys" | "visitors" | "strangers" | "gamesFinished" | "partnerships";

type ChangedInThree = "version" | "players" | "standings" | "bans";

export interface TableTwo extends Optional<Omit<TableThree, NewInThree | ChangedInThree>, "ranked">, Partial<Settings> {
  version: 2;
  players: PlayerTwo[];
  standings: Optional<Standing, "points">[];
  bans: { device: DeviceId; names: string[]; aliases?: Alias[] }[];
}

/** A player who was handed to another device is someone else by now, and keeps the new name. */
const aliasesIn = ({ bans, players }: TableTwo) =>
  bans.flatMap(({ device, aliases = [] }) =>
    aliases.flatMap((alias) => {
      const renamed = players.find((player) => player.id === alias.player && player.device === device);
      return renamed ? { ...alias, mask: renamed.name } : [];
    }),
  );

export type EarlierTable = TableTwo | TableThree;

function toThree(old: TableTwo, lastWrittenAt: number): TableThree {
  const { turnClock, locked, spectatorsAllowed, coach, pace, rotate, countdown, ...others } = old;
  const { chat, newcomersWatch, codeHidden, ranked = [], ...same } = others;
  const settings = { turnClock, locked, spectatorsAllowed, coach, pace, rotate, countdown };
  const chosen = Object.entries({ ...settings, chat, newcomersWatch, codeHidden });
  const aliases = aliasesIn(old);
  const heirs = old.players
    .filter(({ id, heir }) => heir || id === old.creator || id === old.host)
    .map(({ device }) => device);
  return {
    ...same,
    version: 3,
    id: drawnFrom(old.salt, "id"),
    invite: drawnFrom(old.salt, "invite"),
    attendedAt: lastWrittenAt,
    settings: Object.fromEntries(chosen.filter(([, value]) => value !== undefined)),
    players: old.players.map(({ heir: _heir, ...player }) => ({
      ready: false,
      sharesColour: false,
      assisted: false,
      ...player,
      name: aliases.find((alias) => alias.player === player.id)?.name ?? player.name,
    })),
    // Rows from before there were points get the least that their games and wins have earned.
    standings: old.standings.map((row) => ({ points: row.games + row.wins, ...row })),
    // Nothing counted them, but there were at least as many as any one player has had.
    gamesFinished: Math.max(0, ...old.standings.map(({ games }) => games)),
    partnerships: [],
    ranked,
    bans: old.bans.map(({ device, names }) => ({
      device,
      names,
      players: old.players.flatMap((player) => (player.device === device ? player.id : [])),
    })),
    keys: [],
    strangers: [...new Set(old.players.flatMap(({ device }) => (device && !heirs.includes(device) ? device : [])))],
    visitors: [
      ...new Set([...old.admitted, ...old.movedFrom, ...[...old.claims, ...old.bans].map(({ device }) => device)]),
    ],
  };
}

/** All its totals are an opening balance, until a store that has its games takes those out with `openResults`. */
export function upgradeTable(earlier: EarlierTable, lastWrittenAt: number): TableData {
  const old = earlier.version === 2 ? toThree(earlier, lastWrittenAt) : earlier;
  const { standings, partnerships, attendedAt: at } = old;
  const played = new Set([...standings.map(({ player }) => player), ...old.lineup]);
  return {
    ...old,
    version: 4,
    name: "",
    season: 1,
    seasonBeganAfter: 0,
    opening: standings.map(({ player, games, wins }) => ({ player, games, wins })),
    night: { at, beganAfter: 0, standings: [...standings], partnerships: [...partnerships] },
    players: old.players.map((player) => ({ ...player, playedAt: played.has(player.id) ? at : 0 })),
    awaited: [],
    awaitedSince: 0,
    hostSeenAt: at,
    calledAt: 0,
    askedAt: 0,
    claims: old.claims.map((claim) => ({ ...claim, witnesses: [], at })),
    handovers: [],
    twins: [],
    merged: [],
    erasing: [],
  };
}

/** The games that version 2 can still tie to their table: its latest, and those that a ban has rewritten. */
export const gamesKnownTo = (old: TableTwo): string[] => [
  ...new Set([old.gameId ?? [], aliasesIn(old).map(({ gameId }) => gameId)].flat()),
];

/** One of those games with its real names, and tied to its table so that bans can mask them. */
export function upgradeGame(game: StoredGame, old: TableTwo, code: string): StoredGame {
  const aliases = aliasesIn(old).filter(({ gameId }) => gameId === game.id);
  const aliasAt = (seat: number) => aliases.find(({ mask }) => mask === game.players[seat]);
  const lineup = game.id === old.gameId ? old.lineup : game.players.map((_name, seat) => aliasAt(seat)?.player ?? null);
  return {
    ...game,
    players: game.players.map((name, seat) => aliasAt(seat)?.playedAs ?? name),
    table: { code, id: drawnFrom(old.salt, "id"), lineup },
  };
}
