import { gameById } from "@dice-night/engine";
import { LIMITS, missingPlayers, Objected, readTableName } from "@dice-night/protocol";
import { ban, isBanned, unban } from "../data/bans.ts";
import type { Player, TableData } from "../data/document.ts";
import { vouchFor } from "../data/hosting.ts";
import { type DeviceId, NOBODY, unguessableId } from "../data/identity.ts";
import { hasHadNoPlayer, ownOrNewPlayer, personOf, playersOn } from "../data/players.ts";
import {
  fitSeats,
  giveWay,
  joinQueue,
  seatBot,
  seatOrQueue,
  seatQueue,
  sendHome,
  shuffleSeats,
  vacate,
  waitersOf,
} from "../data/seating.ts";
import { prepareAdvisor } from "../game/advice.ts";
import { beginGame, endGame } from "../game/start-and-end.ts";
import { withdrawClaim } from "../people/claims.ts";
import { handoversFrom } from "../people/handovers.ts";
import { beginSeason } from "../season/totals.ts";
import type { Situation } from "../situation.ts";
import { type Change, type Effect, editing } from "./change.ts";
import { type Commands, playerNamed, seatOf } from "./command.ts";

/** A seat's number sent twice within this time is a double tap, and no verdict on whoever has sat down in between. */
const DOUBLE_TAP_MS = 1500;

function banning({ data: before, attendance, services }: Situation, device: DeviceId, ...effects: Effect[]): Change {
  if (isBanned(before, device) || device === NOBODY) return {};
  // Whoever has claimed the creator must not keep their device from undoing that.
  if (handoversFrom(before, device).some(({ player }) => personOf(before, player) === before.creator))
    throw new Objected({ cause: "cannotRemove" });
  const [connection] = attendance.connectionsOf(device);
  const held = playersOn(before, device);
  if (!connection && held.length === 0) throw new Objected({ cause: "noSuchPerson" });
  if (before.bans.length >= LIMITS.bans) throw new Objected({ cause: "tooManyBans" });
  const names = held.length > 0 ? held.map(({ name }) => name) : [connection?.name ?? ""];
  const banAndRenew = (data: TableData) => {
    ban(data, device, names);
    // Whoever is banned has the link, and could bring it along under a new token.
    data.invite = unguessableId(services.chance);
  };
  return editing(banAndRenew, { kind: "silence", device, players: [] }, ...effects);
}

/** Whom someone of the audience would play as. The host's choice makes them an heir. */
function entrantFrom({ attendance }: Situation, person: DeviceId, data: TableData): Player {
  const [connection] = attendance.connectionsOf(person);
  if (!connection?.place.name) throw new Objected({ cause: "notWatching" });
  vouchFor(data, person);
  return ownOrNewPlayer(data, person, connection.place.name, connection.wish);
}

export const hostCommands = {
  configure: ({ attendance }, _sender, { game, rules, seatAll }) =>
    editing((data) => {
      data.rules = gameById(game).readRules(rules);
      data.game = game;
      data.phase = "lobby";
      fitSeats(data);
      seatQueue(data, attendance.isPresent);
      for (const [device, [connection]] of seatAll ? attendance.present : []) {
        const hasRoom = waitersOf(data, attendance.isPresent).length < LIMITS.queueLength;
        if (hasRoom && connection?.name && hasHadNoPlayer(data, device))
          seatOrQueue(data, ownOrNewPlayer(data, device, connection.name, connection.wish));
      }
    }),

  addBot: (_table, _sender, { level, seat }) => editing((data) => seatBot(data, level, seat)),

  shuffle: ({ services }) => editing((data) => shuffleSeats(data, services.chance)),

  start(table, _sender, { rollOff = false }) {
    const { code, view, seats, services } = table;
    if (seats.some((player) => player?.bot === "expert") && prepareAdvisor(table) === "noRoom")
      throw new Objected({ cause: "solverBusy" });
    return {
      edit(draft) {
        for (let missing = missingPlayers(view); missing > 0; missing--) seatBot(draft.data, "casual");
        draft.game = beginGame(draft.data, code, services);
        draft.rollsOff = rollOff;
      },
    };
  },

  toLobby: () =>
    editing((data) => {
      data.phase = "lobby";
    }),

  abandon: () => editing(endGame),

  settings: ({ attendance, running, settings }, _sender, chosen) => ({
    edit(draft) {
      const { data } = draft;
      Object.assign(
        data.settings,
        Object.fromEntries(Object.entries(chosen).filter(([, value]) => value !== undefined)),
      );
      if (chosen.locked === !settings.locked) data.admitted = chosen.locked ? [...attendance.devices] : [];
      if (running && chosen.coach && !running.stored.coached) draft.game = { ...running.stored, coached: true };
    },
  }),

  renewInvite: ({ services }) =>
    editing((data) => {
      data.invite = unguessableId(services.chance);
    }),

  admit: (table, _sender, { person }) => editing((data) => seatOrQueue(data, entrantFrom(table, person, data))),

  // Someone who is here stays standing; someone who is not gets a free seat on coming back, as a newcomer would.
  unseat: (table, _sender, target) =>
    editing((data) => {
      const player = playerNamed(table, target, data);
      if (table.attendance.isPresent(player.device)) vacate(data, player);
      else sendHome(data, [player]);
    }),

  swapIn: (table, _sender, { player, person }) =>
    editing((data) => {
      const leaver = playerNamed(table, { player }, data);
      const entrant = entrantFrom(table, person, data);
      giveWay(data, leaver, entrant);
      if (!leaver.bot) joinQueue(data, leaver);
      // Rotation must not undo the host's choice.
      data.ranked = [...data.ranked.filter((id) => id !== entrant.id && id !== leaver.id), leaver.id];
    }),

  remove(table, _sender, { person = "", ...target }) {
    const seat = seatOf(table, target);
    if (seat < 0) return banning(table, person);
    const { device } = playerNamed(table, target);
    const stamp = `remove ${seat}` as const;
    if (!device) return editing((data) => vacate(data, playerNamed(table, target, data)), { kind: "stamp", stamp });
    if (target.player === undefined && table.since(stamp) < DOUBLE_TAP_MS) throw new Objected({ cause: "seatChanged" });
    return banning(table, device, { kind: "stamp", stamp });
  },

  unban: (_table, _sender, { person }) => editing((data) => unban(data, person)),

  decline: (_table, _sender, { person }) => editing((data) => withdrawClaim(data, person)),

  keep: (_table, _sender, { name }) =>
    editing((data) => {
      data.name = readTableName(name);
    }),

  newSeason: () => editing(beginSeason),
} satisfies Partial<Commands>;
