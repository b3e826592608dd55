import { itemAt } from "@dice-night/engine";
import { likeness, Objected } from "@dice-night/protocol";
import { RINGING_GAP_MS } from "../audience/notices.ts";
import { isBanned, isPerson, replaceBanned } from "../data/bans.ts";
import type { Player, TableData } from "../data/document.ts";
import { vouchFor, welcomeCreator } from "../data/hosting.ts";
import type { DeviceId, PlayerId } from "../data/identity.ts";
import { hasPlace, idsOf, moveToDevice, playerById, playersOn, seatedOn, unqueueArrivals } from "../data/players.ts";
import { joinQueue } from "../data/seating.ts";
import { absentPeople, isAway } from "../people/absence.ts";
import { isClaimable, makeRoomForClaim, withdrawClaim, witnessesOf } from "../people/claims.ts";
import { forget, withoutNames } from "../people/forgetting.ts";
import { acceptHandover, handOver, handoversFrom, heldUntil, undoHandover } from "../people/handovers.ts";
import { noteTwin } from "../people/merging.ts";
import type { Situation } from "../situation.ts";
import { leftOf } from "../time/dates.ts";
import { rosterFor } from "../views/roster.ts";
import { type Change, causing, type Effect, editing } from "./change.ts";
import { type Commands, playerNamed } from "./command.ts";

function personCalled(data: TableData, id: PlayerId): Player {
  const player = data.players.find((each) => each.id === id);
  if (!player?.name || !isPerson(data, player)) throw new Objected({ cause: "noSuchPerson" });
  return player;
}

async function claiming(table: Situation, device: DeviceId, player: Player | undefined): Promise<Change> {
  const witnesses = player ? await witnessesOf(table, player) : [];
  return editing((data) => {
    if (!player) return;
    const at = table.services.time.date();
    makeRoomForClaim(data, device, table.attendance.isPresent);
    data.claims.push({ device, player: player.id, witnesses, at });
    if (leftOf(RINGING_GAP_MS, data.askedAt, at) <= 0) data.askedAt = at;
  });
}

/** A claim by a device that may not be let in. Nothing tells it whether anyone of that name is away. */
export function knocking(table: Situation, device: DeviceId, name: string, id: PlayerId | undefined): Promise<Change> {
  const { data, attendance } = table;
  if (isBanned(data, device)) throw new Objected({ cause: "removed" });
  const isMeant = (player: Player) =>
    player.device !== device && likeness(player.name) === likeness(name) && player.id === (id ?? player.id);
  return claiming(table, device, absentPeople(data, attendance.isPresent).find(isMeant));
}

/** Messages on who is who. */
export const identityCommands = {
  roster: (table, sender) =>
    causing({ kind: "send", to: [sender], message: { type: "roster", payload: rosterFor(table, sender.device) } }),

  claim(table, { device }, { player: id }) {
    if (id === undefined) return editing((data) => withdrawClaim(data, device));
    const { data, attendance } = table;
    const player = data.players.find((each) => each.id === id);
    if (player && isClaimable(data, player, device, attendance.isPresent)) return claiming(table, device, player);
    throw new Objected({
      cause: player && !isAway(data, player, attendance.isPresent) ? "stillConnected" : "noSuchPerson",
    });
  },

  giveSeat(table, _sender, { person, ...target }) {
    const [connection] = table.attendance.connectionsOf(person);
    const claim = table.data.claims.find(({ device, player }) => device === person && player === target.player);
    if (!claim && !connection) throw new Objected({ cause: "notWatching" });
    return editing((data) => {
      const holder = claim ? playerById(data, claim.player) : playerNamed(table, target, data);
      const wouldSit = holder.left || seatedOn(data, person).length > 0;
      vouchFor(data, person);
      withdrawClaim(data, person);
      if (hasPlace(data, holder) || wouldSit) unqueueArrivals(data, person);
      if (holder.device === person) return moveToDevice(data, [holder.id], person);
      if (!isPerson(data, holder)) {
        const name = connection?.place.name || itemAt(table.view.seats, data.seats.indexOf(holder.id)).name;
        return moveToDevice(data, [replaceBanned(data, holder, name).id], person);
      }
      handOver(data, holder, person, noteTwin(data, holder, person), table.services.time.date());
      if (wouldSit && !hasPlace(data, holder)) joinQueue(data, holder);
      if (claim && connection) welcomeCreator(data, person);
    });
  },

  answerMove: (_table, { device }, { player, undo }) =>
    editing((data) => {
      const handover = handoversFrom(data, device).find((each) => each.player === player);
      if (handover) (undo ? undoHandover : acceptHandover)(data, handover);
    }),

  // The two go on on the device that is here, or else on the one that last took a seat.
  merge: ({ attendance, services }, _sender, { player, into }) =>
    editing((data) => {
      const both = [personCalled(data, player), personCalled(data, into)];
      const isHere = (each: Player) => !isAway(data, each, attendance.isPresent);
      const [mover, stayer] = data.players
        .filter((each) => both.includes(each))
        .sort((a, b) => Number(isHere(a)) - Number(isHere(b)));
      if (!mover || !stayer?.device) throw new Objected({ cause: "noSuchPerson" });
      if (mover.device !== stayer.device) {
        if (isHere(mover)) throw new Objected({ cause: "stillConnected" });
        const { left } = mover;
        handOver(data, mover, stayer.device, stayer.id, services.time.date());
        mover.left = left && !data.seats.includes(mover.id);
      }
      data.twins.push({ player, into });
    }),

  forget({ data: before, services }, { device }, { player: id }) {
    const meant = (data: TableData) => playersOn(data, device).filter((each) => each.id === (id ?? each.id));
    const players = meant(before);
    if (id !== undefined && players.length === 0) throw new Objected({ cause: "noSuchPerson" });
    const until = Math.max(0, ...players.map((each) => heldUntil(before, each.id, services.time.date()) ?? 0));
    if (until > 0) throw new Objected({ cause: "tooSoon", until });
    const isAll = players.length === playersOn(before, device).length;
    const effects: Effect[] = [
      { kind: "silence", device: isAll ? device : undefined, players: idsOf(before, players) },
      { kind: "name", device, name: "" },
      { kind: "eraseNames" },
    ];
    return {
      edit(draft) {
        const ids = forget(draft.data, device, meant(draft.data));
        draft.game &&= withoutNames(draft.game, ids);
        if (isAll) draft.subscription = { device, subscription: null };
      },
      effects,
    };
  },
} satisfies Partial<Commands>;
