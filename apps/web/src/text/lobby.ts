import { counted } from "./format.ts";

export const invite = {
  title: "Invite people",
  code: "Table code",
  qr: "QR code of the table’s link",
  share: "Share link",
  copy: "Copy link",
  copied: "Link copied.",
  copyByHand: "This browser cannot copy for you. Hold the link to copy it.",
  tv: "Show on TV",
  transferTitle: "Move to another device",
  transferQr: "QR code that moves your seat",
  transferHow: (minutes: number) =>
    `Scan this or open the link on the other device. It works once, for ${counted(minutes, "minute", "minutes")}. Whoever opens it takes your seat, so keep it to yourself.`,
};

export const lobby = {
  title: "Lobby",
  players: "Players",
  host: "host",
  empty: "Empty",
  sit: "Sit",
  addBot: "Add bot",
  addPlayer: "Add someone on this device",
  theirName: "Their name",
  add: "Add",
  shuffle: "Shuffle seats",
  shuffleTeams: "Shuffle teams",
  toolsFor: (name: string) => `Options for ${name}`,
  name: "Name",
  botLevel: "Bot level",
  botStyles: { easy: "for children", casual: "a fair game", expert: "by the odds" },
  seat: "Seat",
  seatChoice: (seat: number, team: string | undefined, holder: string | undefined) =>
    [seat + 1, team, holder && `swap with ${holder}`].filter(Boolean).join(" · "),
  stand: "Stand up",
  remove: "Remove",
  removeForGood: (name: string) => `Remove ${name} for good`,
  giveSeat: (name: string) => `Hand this seat to ${name}`,
  audience: "Watching",
  nextToSit: (names: readonly string[]) => `Next to get a seat: ${names.join(", ")}.`,
  wantsSeat: "wants a seat",

  game: "Game",
  variants: "Variants",
  houseRules: "House rules",
  readRules: "Rules of this table",
  solving: "Working out the odds…",

  start: "Start",
  rematch: "Rematch",
  startWithBots: (count: number) =>
    count === 1 ? "Start with a bot in the empty seat" : `Start with ${count} bots in the empty seats`,
  waitingForHost: (host: string) => `Waiting for ${host || "the host"} to start`,
  noSeatLeft: "Every seat is taken, so you will watch.",
  takeSeat: "Take a seat",
  abandoned: "The last game was abandoned.",
};

export const settings = {
  title: "Table settings",
  turnClock: "Turn clock",
  clock: (seconds: number) => (seconds === 0 ? "Off" : `${seconds} s`),
  clockIs: (seconds: number) => `Turn clock ${seconds} s`,
  coach: "Coach",
  coachDetail: "Shows everyone the value of each choice",
  coachOn: "Coach on",
  locked: "Lock the table",
  lockedDetail: "Nobody new can come in",
  isLocked: "Locked",
  spectators: "Allow watching",
  noSpectators: "No watching",
};
