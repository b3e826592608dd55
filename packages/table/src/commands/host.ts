import { gameById } from "@dice-night/engine";
import { missingPlayers, Objected } from "@dice-night/protocol";
import { ban, unban } from "../data/bans.ts";
import { MAX_DEVICES_REMEMBERED, type Player, type TableData } from "../data/document.ts";
import type { DeviceId } from "../data/identity.ts";
import { hasHadNoPlayer, moveToDevice, ownOrNewPlayer, playersOn } from "../data/players.ts";
import {
  fitSeats,
  giveWay,
  hasRoomInQueue,
  joinQueue,
  seatBot,
  seatOrQueue,
  sendHome,
  shuffleSeats,
  vacate,
} from "../data/seating.ts";
import { beginGame, endGame } from "../game/start-and-end.ts";
import type { ShownSituation } from "../situation.ts";
import { type Change, editing } from "./change.ts";
import { type Commands, playerNamed, seatOf } from "./command.ts";

/** A seat's number sent twice within this time is a double tap, and no verdict on whoever has sat down in between. */
const DOUBLE_TAP_MS = 1500;

function banning({ data: before, attendance }: ShownSituation, device: DeviceId): Change {
  const [connection] = attendance.connectionsOf(device);
  const held = playersOn(before, device);
  if (!connection && held.length === 0) throw new Objected({ cause: "noSuchPerson" });
  const names = held.length > 0 ? held.map(({ name }) => name) : [connection?.name ?? ""];
  return { edit: (draft) => ban(draft, device, names), silences: device };
}

/** Whom someone of the audience would play as. */
function entrantFrom({ attendance }: ShownSituation, person: DeviceId, data: TableData): Player {
  const [connection] = attendance.connectionsOf(person);
  if (!connection?.place.name) throw new Objected({ cause: "notWatching" });
  return ownOrNewPlayer(data, person, connection.place.name, connection.wish);
}

type HostMessage =
  | "configure"
  | "addBot"
  | "shuffle"
  | "start"
  | "toLobby"
  | "abandon"
  | "settings"
  | "admit"
  | "unseat"
  | "swapIn"
  | "remove"
  | "unban"
  | "giveSeat"
  | "decline";

export const hostCommands: Commands<HostMessage> = {
  configure: ({ attendance }, _sender, { game, rules, seatAll }) =>
    editing((data) => {
      data.rules = gameById(game).readRules(rules);
      data.game = game;
      data.phase = "lobby";
      fitSeats(data);
      for (const [device, [connection]] of seatAll ? attendance.present : []) {
        if (hasHadNoPlayer(data, device) && connection?.name && hasRoomInQueue(data))
          joinQueue(data, ownOrNewPlayer(data, device, connection.name, connection.wish));
      }
    }),

  addBot: (_table, _sender, { level, seat }) => editing((data) => seatBot(data, level, seat)),

  shuffle: ({ services }) => editing((data) => shuffleSeats(data, services.chance)),

  start: ({ view, services }) => ({
    edit(draft) {
      for (let missing = missingPlayers(view); missing > 0; missing--) seatBot(draft.data, "casual");
      draft.game = beginGame(draft.data, services);
    },
  }),

  toLobby: () =>
    editing((data) => {
      data.phase = "lobby";
    }),

  abandon: () => editing((data) => endGame(data)),

  settings: ({ attendance, running }, _sender, chosen) => ({
    edit(draft) {
      const { data } = draft;
      if (chosen.locked !== undefined && chosen.locked !== data.locked) {
        const here = new Set([...attendance.all].map(({ device }) => device));
        data.admitted = chosen.locked ? [...here].slice(0, MAX_DEVICES_REMEMBERED) : [];
        data.locked = chosen.locked;
      }
      data.turnClock = chosen.turnClock ?? data.turnClock;
      data.spectatorsAllowed = chosen.spectatorsAllowed ?? data.spectatorsAllowed;
      data.coach = chosen.coach ?? data.coach;
      data.pace = chosen.pace ?? data.pace;
      data.rotate = chosen.rotate ?? data.rotate;
      data.countdown = chosen.countdown ?? data.countdown;
      data.chat = chosen.chat ?? data.chat;
      data.newcomersWatch = chosen.newcomersWatch ?? data.newcomersWatch;
      data.codeHidden = chosen.codeHidden ?? data.codeHidden;
      if (running && data.coach && !running.stored.coached) draft.game = { ...running.stored, coached: true };
    },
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
      if (!leaver.bot && hasRoomInQueue(data)) joinQueue(data, leaver);
      // Rotation must not undo the host's choice.
      data.ranked = [...(data.ranked ?? []).filter((id) => id !== entrant.id && id !== leaver.id), leaver.id];
    }),

  remove(table, _sender, { person = "", ...target }) {
    const seat = seatOf(table, target);
    if (seat < 0) return banning(table, person);
    const { device } = playerNamed(table, target);
    const stamp = `remove ${seat}`;
    if (!device) return { ...editing((data) => vacate(data, playerNamed(table, target, data))), stamp };
    if (target.player === undefined && table.since(stamp) < DOUBLE_TAP_MS) throw new Objected({ cause: "seatChanged" });
    return { ...banning(table, device), stamp };
  },

  unban: (_table, _sender, { person }) => ({ edit: (draft) => unban(draft, person) }),

  giveSeat(table, _sender, { person, ...target }) {
    if (!table.attendance.isPresent(person)) throw new Objected({ cause: "notWatching" });
    return editing((data) => moveToDevice(data, [playerNamed(table, target).id], person));
  },

  decline: (_table, _sender, { person }) =>
    editing((data) => {
      data.claims = data.claims.filter(({ device }) => device !== person);
    }),
};
