import type { Notice, NoticeKind } from "@dice-night/protocol";
import { isPerson } from "../data/bans.ts";
import type { Player, TableData } from "../data/document.ts";
import type { DeviceId, PlayerId } from "../data/identity.ts";
import { isMember } from "../data/members.ts";
import { personOf } from "../data/players.ts";
import { mayAnswer } from "../people/claims.ts";
import { handoversFrom } from "../people/handovers.ts";
import { HOUR_MS } from "../time/dates.ts";
import { isAwaited } from "../time/slow-play.ts";
import type { Attendance } from "./attendance.ts";

/** A notice as it waits to be sent. It holds no name, which could have gone by then. */
export interface DueNotice {
  readonly kind: NoticeKind;
  /** Who calls. */
  readonly from?: PlayerId;
  /** Its reader seemed to be looking, as a phone without a signal does. It waits until they have gone. */
  readonly isLate?: boolean;
}

export interface Mailing extends DueNotice {
  readonly to: readonly DeviceId[];
}

/** However many call or claim, the others' phones ring once in this time. */
export const RINGING_GAP_MS = HOUR_MS / 2;

/** A notice has little room. */
const NAMES_TOLD = 4;

const devicesOf = (data: TableData, isMeant: (player: Player) => boolean): DeviceId[] =>
  data.players.flatMap((player) => (isMeant(player) && isPerson(data, player) && player.device) || []);

export const toEveryone = (data: TableData, from: PlayerId | undefined): Mailing => ({
  kind: "gathering",
  from,
  to: devicesOf(data, () => true),
});

/** What an edit is news of. A device keeps one notice for each table, so the weightiest comes last. */
export function mailingsFor(before: TableData, data: TableData, { isPresent }: Attendance): Mailing[] {
  const hasEnded = data.settings.slow && before.phase === "playing" && data.phase !== "playing";
  const claim = data.askedAt !== before.askedAt && data.claims.at(-1);
  const isNew = ({ from, at }: TableData["handovers"][number]) =>
    !before.handovers.some((old) => old.from === from && old.at === at);
  const due = data.awaited.filter((id) => !before.awaited.includes(id));
  const mailings: Mailing[] = [];
  if (claim) {
    const to = devicesOf(data, ({ device }) => device !== null && mayAnswer(data, claim, device, isPresent));
    mailings.push({ kind: "asked", to });
  }
  if (hasEnded)
    mailings.push({ kind: "ended", to: devicesOf(data, ({ id, left }) => !left && data.lineup.includes(id)) });
  if (due.length > 0) mailings.push({ kind: "turn", to: devicesOf(data, ({ id }) => due.includes(id)) });
  return [...mailings, { kind: "moved", to: data.handovers.filter(isNew).map(({ from }) => from) }];
}

/** Whoever is looking needs none, unless they go without taking their turn. */
export const forTheAbsent = (mailings: readonly Mailing[], attendance: Attendance): Mailing[] =>
  mailings
    .flatMap((mailing) => {
      const those = (areLooking: boolean) =>
        [...new Set(mailing.to)].filter((device) => attendance.isLooking(device) === areLooking);
      const late = mailing.kind === "turn" ? [{ ...mailing, to: those(true), isLate: true }] : [];
      return [{ ...mailing, to: those(false) }, ...late];
    })
    .filter(({ to }) => to.length > 0);

/** Whom a notice is about; undefined once it is no longer true. */
function subjectsOf(data: TableData, device: DeviceId, { kind, from }: DueNotice): (PlayerId | null)[] | undefined {
  const unlessNone = (ids: PlayerId[]) => (ids.length > 0 ? ids : undefined);
  if (kind === "moved") return unlessNone(handoversFrom(data, device).map(({ player }) => personOf(data, player)));
  if (!isMember(data, device)) return undefined;
  if (kind === "asked") return unlessNone(data.claims.slice(-1).map(({ player }) => player));
  if (kind === "gathering") return [from ?? null];
  return kind === "ended" || isAwaited(data, device) ? data.lineup : undefined;
}

/** As the table stands when it is sent. */
export function noticeFor(data: TableData, code: string, device: DeviceId, due: DueNotice): Notice | undefined {
  const names = subjectsOf(data, device, due)?.flatMap((id) => {
    const player = data.players.find((each) => each.id === id);
    return player && player.device !== device && (player.bot || isPerson(data, player)) ? player.name : [];
  });
  return names && { kind: due.kind, code, tableName: data.name, names: names.slice(0, NAMES_TOLD) };
}

/** The devices whose subscriptions are worth keeping. */
export const reachableAt = (data: TableData): DeviceId[] => [
  ...new Set([...devicesOf(data, () => true), ...data.handovers.map(({ from }) => from)]),
];
