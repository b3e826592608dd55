import { gameById, hasSeat, itemAt, type Seat, seatsIn, teamOf } from "@dice-night/engine";
import type { CheckedMessages, ClientMessageType } from "./client-messages.ts";
import { LIMITS } from "./limits.ts";
import {
  hasFreeSeat,
  holds,
  hosts,
  missingPlayers,
  seatedCount,
  seatNamed,
  seatsHeld,
  seatsStoodIn,
  setupOf,
  type Target,
} from "./reading.ts";
import type { Objection } from "./refusals.ts";
import type { Place } from "./server-messages.ts";
import type { TableView } from "./state.ts";

type Verdict = Objection | undefined;

/** Permissions do not look at what is typed, so a page can ask before its form is filled in. */
export type Request<Type extends ClientMessageType> = Partial<CheckedMessages[Type]>;

interface Asking {
  readonly view: TableView;
  readonly place: Place;
}

const unless = (isMet: unknown, objection: Objection): Verdict => (isMet ? undefined : objection);

const isSeated = ({ view, place }: Asking) => view.seats.some((seat) => holds(place, seat));

const anyone = (): Verdict => undefined;

const host = ({ view, place }: Asking) => unless(hosts(view, place), { cause: "notHost" });

const playerOrHost = (asking: Asking) => host(asking) && unless(isSeated(asking), { cause: "notSeated" });

const inGame = ({ view }: Asking) => unless(view.phase === "playing", { cause: "noGame" });

const betweenGames = ({ view }: Asking) => unless(view.phase !== "playing", { cause: "gameRunning" });

const hostBetweenGames = (asking: Asking) => host(asking) ?? betweenGames(asking);

/** Goes on to `next` with the seat of the player that a message names. */
function named({ view }: Asking, target: Target, next: (seat: Seat) => Verdict): Verdict {
  const seat = seatNamed(view, target);
  if (seat === undefined) return { cause: "badMessage" };
  return seat < 0 ? { cause: "noSuchPerson" } : next(seat);
}

const taken = ({ view }: Asking, seat: Seat) => unless(view.seats[seat]?.name, { cause: "emptySeat", seat });

const own = ({ view, place }: Asking, seat = 0) =>
  unless(holds(place, view.seats[seat]), { cause: "notYourSeat", seat });

/** The one player that a message names, or else all of the sender's. */
const ownOrAll = (asking: Asking, target: Target) =>
  seatNamed(asking.view, target) === undefined
    ? unless(isSeated(asking), { cause: "noOwnSeat" })
    : named(asking, target, (seat) => own(asking, seat));

const exists = ({ view }: Asking, seat: Seat) => unless(seat < setupOf(view).maxSeats, { cause: "noSuchSeat", seat });

function free(asking: Asking, seat: Seat | undefined): Verdict {
  if (seat === undefined) return unless(hasFreeSeat(asking.view), { cause: "noFreeSeat" });
  return unless(!asking.view.seats[seat]?.name, { cause: "seatTaken" }) ?? exists(asking, seat);
}

function forsaken(asking: Asking, seat: Seat): Verdict {
  return taken(asking, seat) ?? unless(!asking.view.seats[seat]?.connected, { cause: "stillConnected" });
}

const seatless = ({ view }: Asking, person: string | undefined) =>
  unless(!view.seats.some((seat) => seat.person === person && !seat.left), { cause: "notWatching" });

const unseatedWithName = (asking: Asking) =>
  unless(!isSeated(asking), { cause: "alreadySeated" }) ?? unless(asking.place.name, { cause: "nameNeededToSit" });

const bannable = ({ view }: Asking, person: string | undefined) =>
  unless(person, { cause: "noSuchPerson" }) ??
  unless(person !== view.hostPerson && person !== view.creatorPerson, { cause: "cannotRemove" });

function enoughPlayers({ view }: Asking, fill = false): Verdict {
  const { minSeats: min, maxSeats: max } = setupOf(view);
  const game = gameById(view.game).name;
  return (
    unless(fill || missingPlayers(view) === 0, { cause: "badPlayerCount", game, min, max, count: seatedCount(view) }) ??
    unless(
      view.seats.some(({ person }) => person),
      { cause: "needsPerson" },
    )
  );
}

/** A game that nobody plays on is open to heirs, and not to whoever guesses the code. */
function mayTakeOver({ view, place }: Asking): boolean {
  return (
    place.heir && (view.paused || !view.clockRunning || seatsIn(view.toMove).some((seat) => view.seats[seat]?.stalled))
  );
}

const admitted = ({ place }: Asking) => unless(!place.newcomer, { cause: "watchOnlyUntilSeated" });

function seatOrQueue(asking: Asking, seat: Seat | undefined, isWaiting: boolean): Verdict {
  const { view } = asking;
  if (view.phase !== "playing" && hasFreeSeat(view)) return free(asking, seat);
  return unless(isWaiting || view.queued < LIMITS.queueLength, { cause: "queueFull" });
}

function mayChat(asking: Asking): Verdict {
  const { chat } = asking.view;
  const isOpen = chat === "everyone" || (chat === "players" && !playerOrHost(asking));
  return admitted(asking) ?? unless(isOpen, { cause: "chatClosed" });
}

const member = ({ place }: Asking) => unless(place.invite, { cause: "notMember" });

const answers = ({ place }: Asking, person: string | undefined, player?: string) =>
  place.answers?.some((claim) => claim.person === person && claim.player === (player ?? claim.player));

const watcher = (asking: Asking) => unless(!isSeated(asking), { cause: "playersDoNotVote" });

const PERMISSIONS: { [Type in ClientMessageType]: (asking: Asking, request: Request<Type>) => Verdict } = {
  move: (asking, { seat = 0, n, gameId = asking.view.gameId }) =>
    unless(gameId === asking.view.gameId, { cause: "staleMove" }) ??
    inGame(asking) ??
    own(asking, seat) ??
    unless(!asking.view.paused, { cause: "paused" }) ??
    unless(n === asking.view.seats[seat]?.moves, { cause: "staleMove" }),
  legal: (asking, { seat = 0 }) => inGame(asking) ?? taken(asking, seat),
  entropy: (asking) => ownOrAll(asking, {}),
  leave: (asking) => (asking.place.waiting ? undefined : playerOrHost(asking)),

  sit: (asking, { seat }) =>
    admitted(asking) ?? unseatedWithName(asking) ?? seatOrQueue(asking, seat, asking.place.waiting),
  stand(asking, target) {
    const onlyWaits = asking.place.waiting && !isSeated(asking) && seatNamed(asking.view, target) === undefined;
    return onlyWaits ? undefined : (betweenGames(asking) ?? ownOrAll(asking, target));
  },
  addPlayer: (asking, { seat }) => playerOrHost(asking) ?? betweenGames(asking) ?? free(asking, seat),
  rename(asking, target) {
    const namesASeat = isSeated(asking) || seatNamed(asking.view, target) !== undefined;
    return namesASeat ? (betweenGames(asking) ?? ownOrAll(asking, target)) : undefined;
  },
  dress(asking, { animal, ...target }) {
    const { view, place } = asking;
    const dressed = seatNamed(view, target) ?? seatsHeld(view, place)[0];
    const isTaken = view.seats.some((other, seat) => seat !== dressed && other.name && other.animal === animal);
    return betweenGames(asking) ?? ownOrAll(asking, target) ?? unless(!isTaken, { cause: "animalTaken" });
  },
  assist: (asking, target) =>
    host(asking) || seatNamed(asking.view, target) === undefined
      ? ownOrAll(asking, target)
      : named(asking, target, (seat) => taken(asking, seat)),
  swap: (asking, { from, player, to = 0 }) =>
    betweenGames(asking) ??
    named(asking, { player, seat: from }, (seat) => (host(asking) && own(asking, seat)) ?? taken(asking, seat)) ??
    exists(asking, to),
  transfer: ownOrAll,
  // The view shows only those who are seated. Of the others, the table checks whether they are away.
  claim(asking, { player }) {
    const seat = seatNamed(asking.view, { player }) ?? -1;
    return seat < 0 || player === asking.place.namesake?.player ? undefined : forsaken(asking, seat);
  },
  answerMove: ({ place }, { player }) =>
    unless(
      place.moved?.some((each) => each.player === player),
      { cause: "noSuchPerson" },
    ),
  forget: anyone,
  ready: (asking) => betweenGames(asking) ?? unless(isSeated(asking) || asking.place.waiting, { cause: "notWaiting" }),
  askToStart(asking) {
    const { view, place } = asking;
    return (
      admitted(asking) ??
      unless(!hosts(view, place), { cause: "alreadyHost" }) ??
      unless(isSeated(asking) || place.waiting || place.claim, { cause: "notWaiting" }) ??
      (!isSeated(asking) && mayTakeOver(asking) ? undefined : betweenGames(asking))
    );
  },

  configure: hostBetweenGames,
  addBot: (asking, { seat }) => hostBetweenGames(asking) ?? free(asking, seat),
  shuffle: hostBetweenGames,
  start: (asking, { fill }) => hostBetweenGames(asking) ?? enoughPlayers(asking, fill),
  toLobby: hostBetweenGames,
  abandon: (asking) => host(asking) ?? inGame(asking),
  settings: host,
  renewInvite: host,
  admit: (asking, { person }) => host(asking) ?? seatless(asking, person) ?? seatOrQueue(asking, undefined, false),
  unseat: (asking, target) => hostBetweenGames(asking) ?? named(asking, target, anyone),
  swapIn: (asking, { player, person }) =>
    hostBetweenGames(asking) ?? named(asking, { player }, anyone) ?? seatless(asking, person),
  remove(asking, target) {
    if (seatNamed(asking.view, target) === undefined) return host(asking) ?? bannable(asking, target.person);
    const removable = (seat: Seat) => {
      const { bot, person } = itemAt(asking.view.seats, seat);
      return bot ? betweenGames(asking) : bannable(asking, person);
    };
    return host(asking) ?? named(asking, target, (seat) => taken(asking, seat) ?? removable(seat));
  },
  unban: host,
  giveSeat: (asking, { person, ...target }) =>
    answers(asking, person, target.player ?? "")
      ? undefined
      : (host(asking) ?? named(asking, target, (seat) => forsaken(asking, seat)) ?? seatless(asking, person)),
  decline: (asking, { person }) => (answers(asking, person) ? undefined : host(asking)),
  merge: host,
  keep: host,
  newSeason: hostBetweenGames,

  notify: member,
  look: anyone,
  call: member,

  pause: (asking) => playerOrHost(asking) ?? inGame(asking),
  hurry: (asking) => unless(isSeated(asking), { cause: "notSeated" }) ?? inGame(asking),
  nudge: (asking, target) =>
    playerOrHost(asking) ??
    inGame(asking) ??
    named(asking, target, (seat) => unless(hasSeat(asking.view.toMove, seat), { cause: "notToMove" })),
  standIn(asking, target) {
    const { seats, stallMs } = asking.view;
    const stalled = (seat: Seat) => unless(seats[seat]?.stalled, { cause: "notStalled", seconds: stallMs / 1000 });
    return (
      playerOrHost(asking) ?? inGame(asking) ?? named(asking, target, (seat) => taken(asking, seat) ?? stalled(seat))
    );
  },
  takeBack(asking, target) {
    const wanted = seatNamed(asking.view, target);
    const isStoodIn = seatsStoodIn(asking.view, asking.place).some((seat) => seat === (wanted ?? seat));
    return inGame(asking) ?? unless(isStoodIn, { cause: "noStandIn" });
  },

  follow: anyone,
  roster: admitted,
  ping: anyone,
  history: anyone,
  chat: (asking, { team }) => mayChat(asking) ?? unless(!team || isSeated(asking), { cause: "notSeated" }),
  react: mayChat,
  pick: (asking, { seat = 0 }) =>
    inGame(asking) ?? own(asking, seat) ?? unless(hasSeat(asking.view.toMove, seat), { cause: "notYourTurn" }),
  hint: (asking, { seat = 0 }) =>
    inGame(asking) ??
    own(asking, seat) ??
    unless(partnerToMove(asking.view, seat) !== undefined, { cause: "partnerNotToMove" }),

  // Which choices the mover has does not follow from the view. The table checks that.
  vote: (asking, { gameId = asking.view.gameId, n = asking.view.moveCount }) =>
    watcher(asking) ??
    inGame(asking) ??
    unless(gameId === asking.view.gameId && n === asking.view.moveCount, { cause: "staleMove" }) ??
    unless(!setupOf(asking.view).atOnce, { cause: "noSuchChoice" }),
  back: (asking, { player }) =>
    watcher(asking) ?? betweenGames(asking) ?? (player === undefined ? undefined : named(asking, { player }, anyone)),
};

export const partnerToMove = (view: TableView, seat: Seat): Seat | undefined =>
  teamOf(setupOf(view), seat).find((mate) => mate !== seat && hasSeat(view.toMove, mate));

export const isOpenToWatchers = (type: ClientMessageType): boolean =>
  ["follow", "ping", "history", "react", "vote", "back"].includes(type);

/** Who may do what. The table refuses by it and the page offers by it, so the two cannot disagree. */
export function objectionTo<Type extends ClientMessageType>(
  view: TableView,
  place: Place,
  type: Type,
  request: Request<Type>,
): Objection | undefined {
  return place.watchOnly && !isOpenToWatchers(type)
    ? { cause: "watchOnly" }
    : PERMISSIONS[type]({ view, place }, request);
}
