import { counted, list, ordinal } from "./format.ts";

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
  unseat: "Free this seat",
  claim: "This is my seat",
  ban: "Ban",
  banSure: (name: string) => `Ban ${name}`,
  banHits: (others: readonly string[]) =>
    others.length > 0 ? `and ${list(others)}, on the same device` : "until you lift the ban",
  banned: "Banned",
  unban: "Lift the ban",
  someone: "Someone",
  giveSeat: (name: string) => `Hand this seat to ${name}`,
  audience: "Watching",
  nextToSit: "Next to get a seat",
  queuePlace: (place: number) => `You are ${ordinal(place)} in the queue.`,
  swapIn: "Swap in a watcher",
  choose: "Choose…",
  wantsSeat: "wants a seat",

  game: "Game",
  readRules: "Rules of this table",
  length: (minutes: number, players: number) =>
    `About ${counted(minutes, "minute", "minutes")} for ${counted(players, "player", "players")}.`,
  solving: "Working out the odds…",

  start: "Start",
  rematch: "Rematch",
  startWithBots: (count: number) =>
    count === 1 ? "Start with a bot in the empty seat" : `Start with ${count} bots in the empty seats`,
  waitingForHost: (host: string) => `Waiting for ${host || "the host"} to start`,
  noSeatLeft: "Every seat is taken, so you will watch.",
  takeSeat: "Take a seat",
  queue: "Wait for a seat",
  needsPerson: "A game needs a person in a seat",
  abandoned: "The last game was abandoned.",
};

export const offers = {
  title: "Suggestion",
  leftOut: (count: number) => `${count === 1 ? "One person has" : `${count} people have`} no seat.`,
  botsAreSlow: "No need to wait for the bots.",
  allAtOnce: "All at once",
  allAtOnceDetail: "everyone rolls their own board",
  rotateDetail: "the worst placed make way",
};

export const requests = {
  title: "Request",
  isThisYou: "Is this you?",
  namesake: (name: string) => `${name} has a seat at this table, but their device is offline.`,
  itIsMe: "Yes, ask for my seat",
  someoneElse: "No, I am someone else",
  claimed: (host: string, seat: string) => `Waiting for ${host || "the host"} to hand you ${seat}’s seat.`,
  claims: (name: string, seat: string) =>
    name === seat ? `${name} is back on another device, and asks for their seat.` : `${name} asks for ${seat}’s seat.`,
  handOver: "Hand it over",
  notHandedOver: "The seat was not handed over.",
  no: "No",

  askToStart: "Ask to start",
  takeOver: "Ask to host",
  asked: (host: string, asker: string) => `Unless ${host || "the host"} answers, ${asker} will host.`,
  asksToStart: (name: string) => `${name} asks you to start, and will host if you do not answer.`,
  asksToHost: (name: string) => `${name} asks to host, and will if you do not answer.`,
  startNow: "Start now",
  notYet: "Not yet",
};

export const settings = {
  title: "Table settings",
  turnClock: "Turn clock",
  clock: (seconds: number) => (seconds === 0 ? "Off" : `${seconds} s`),
  clockIs: (seconds: number) => `Turn clock ${seconds} s`,
  pace: "Pace of bots",
  paces: { slow: "Slow", normal: "Normal", fast: "Fast" },
  paceIs: { slow: "Slow pace", fast: "Fast pace" },
  countdown: "Countdown",
  countdownDetail: "Once most have finished a round, a bot takes over from those who stop playing",
  rotate: "Rotate seats",
  rotateDetail: "Those who wait take the seats of bots and of the worst placed",
  coach: "Coach",
  coachDetail: "Shows everyone the value of each choice",
  coachOn: "Coach on",
  locked: "Lock the table",
  lockedDetail: "Nobody new can come in",
  isLocked: "Locked",
  spectators: "Allow watching",
  noSpectators: "No watching",
};
