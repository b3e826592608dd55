import type { Rules } from "@dice-night/engine";
import type { BotLevel, Phase, Settings } from "@dice-night/protocol";
import {
  type EarlierTable,
  maskedPlayers,
  type PlayerTwo as Player,
  TABLE_DATA_VERSION,
  type TableData,
  type TableTwo,
  upgradeTable,
} from "@dice-night/table";
import type { Rows } from "./schema.ts";

/** Version 1 knew devices, which it called persons, but no players apart from their seats. */
interface SeatOne {
  name: string;
  person: string | null;
  bot: BotLevel | null;
  arrival: number;
  entropy: string;
  played: number | null;
  standIn: boolean;
  left: boolean;
  heir: boolean;
}

interface TableOne {
  version?: undefined;
  salt: string;
  phase: Phase;
  game: string;
  rules: Rules;
  gameId: string | null;
  nextSecret: string;
  seats: (SeatOne | null)[];
  arrivals: number;
  waiting: { person: string; name: string }[];
  creator: string;
  host: string;
  removed: string[];
  admitted: string[];
  transfers: { keyHash: string; from: string; player: number | null; expiresAt: number }[];
  standings: { name: string; person: string | null; games: number; wins: number }[];
  paused: boolean;
  turnClock: Settings["turnClock"];
  locked: boolean;
  spectatorsAllowed: boolean;
  coach: boolean;
}

const idOf = ({ arrival }: SeatOne): string => `p${arrival}`;

function upgrade(old: TableOne): TableTwo {
  const { seats, arrivals, waiting, removed, transfers, standings: lines, ...same } = old;
  const seated = seats.filter((seat) => seat !== null).sort((a, b) => a.arrival - b.arrival);
  const players = seated.map((seat): Player => {
    const { name, person: device, bot, entropy, standIn, left, heir } = seat;
    return { id: idOf(seat), name, device, bot, entropy, standIn, left, heir };
  });
  let enrolled = arrivals;

  const find = (device: string | null, name: string) =>
    players.find((player) => player.device === device && player.name === name);

  function enrol(device: string | null, name: string, left: boolean): Player {
    const bot = device === null ? "casual" : null;
    const player: Player = { id: `p${enrolled++}`, name, device, bot, entropy: "", standIn: false, left, heir: false };
    players.push(player);
    return player;
  }

  // Only someone who has left their seat in a game can be seated and waiting at once.
  const queue = waiting.flatMap(({ person, name }) => {
    const seat = seated.find((each) => each.person === person && each.name === name);
    if (seat) return seat.left ? idOf(seat) : [];
    return enrol(person, name, false).id;
  });

  /**
   * A seat that moved left its results behind under the old device. They go to the one person who now has that name,
   * unless the old device is banned, or is at the table under a numbered form of it: then they may be two people.
   */
  const atTable = [...players];
  function successorOf(device: string, name: string): Player | undefined {
    const namesakes = atTable.filter((player) => player.device && player.name === name);
    const isBeside = atTable.some((player) => player.device === device && player.name.replace(/ \d+$/, "") === name);
    return namesakes.length === 1 && !isBeside && !removed.includes(device) ? namesakes[0] : undefined;
  }

  const standings: TableTwo["standings"] = [];
  for (const { person, name, games, wins } of lines) {
    const { id } = find(person, name) ?? ((person !== null && successorOf(person, name)) || enrol(person, name, true));
    const line = standings.find(({ player }) => player === id);
    if (line) Object.assign(line, { games: line.games + games, wins: line.wins + wins });
    else standings.push({ player: id, games, wins });
  }

  function playerOn(device: string): Player {
    const held = players.filter((player) => player.device === device);
    return held.find(({ left }) => !left) ?? held[0] ?? enrol(device, "", false);
  }
  const [creator, host] = [playerOn(old.creator), playerOn(old.host)];
  // A host without a seat had not gone home, or the hosting would have passed on.
  if (!seated.some((seat) => idOf(seat) === host.id)) host.left = false;

  const lineup: TableTwo["lineup"] = [];
  for (const seat of seated) if (seat.played !== null) lineup[seat.played] = idOf(seat);

  return {
    ...same,
    version: 2,
    players,
    enrolled,
    seats: seats.map((seat) => seat && idOf(seat)),
    queue: [...new Set(queue)],
    lineup: Array.from(lineup, (id) => id ?? null),
    standings,
    creator: creator.id,
    host: host.id,
    startAskedBy: null,
    links: transfers.map(({ keyHash, from, player, expiresAt }) => {
      const moves = (seat: SeatOne) => seat.person === from && !seat.left && (player ?? seat.arrival) === seat.arrival;
      return { keyHash, players: seated.filter(moves).map(idOf), expiresAt };
    }),
    claims: [],
    bans: removed.map((device) => ({
      device,
      names: players.flatMap((player) => (player.device === device ? player.name : [])),
    })),
    movedFrom: [],
  };
}

/** Version 2 or later. The steps from there are the table's own, since a device has to take them too. */
export function readTableDocument(text: string): EarlierTable | TableData {
  const document: TableOne | EarlierTable | TableData = JSON.parse(text);
  if (document.version === undefined) return upgrade(document);
  if (document.version > TABLE_DATA_VERSION) throw new Error("The table was written by a later release");
  return document;
}

export const upToDate = (document: EarlierTable | TableData, lastWrittenAt: number): TableData =>
  document.version === TABLE_DATA_VERSION ? document : upgradeTable(document, lastWrittenAt);

/** Nothing for a damaged document, whose games must stay readable. */
export function bansIn(text: string): Rows["lasting_bans"] | undefined {
  try {
    const data = upToDate(readTableDocument(text), 0);
    return { table_id: data.id, players: JSON.stringify(maskedPlayers(data)) };
  } catch {
    return undefined;
  }
}
