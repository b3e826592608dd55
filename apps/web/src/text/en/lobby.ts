import { counted, inWords, list, ordinal } from "./grammar.ts";

export const invite = {
  title: "Invite people",
  code: "Table code",
  qr: "QR code of the table’s link",
  showQr: "QR",
  isHidden: "The code is hidden, in case this screen is being streamed.",
  reveal: "Show the code here",
  tv: "Show on TV",
  renew: "Make a new link",
  renewSure: "Stop the old link from working",
  reach: {
    thisMachine: "The link works only on this computer.",
    thisNetwork: "The link works only on this Wi-Fi.",
    goOnline: "For friends elsewhere, start Dice Night with",
    awaitsTunnel: "The tunnel for friends elsewhere is not open. The server’s terminal says why.",
  },
  moved: (host: string) => `Friends now reach this table at ${host}. Share the link again.`,
  renewed: "The link is new. Earlier ones count as the code alone.",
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
  sit: "Sit here",
  addTitle: "Add a player",
  addBot: "A bot",
  addPlayer: "Someone on this device",
  add: "Add",
  shuffle: "Shuffle seats",
  shuffleTeams: "Shuffle teams",
  toolsFor: (name: string) => `Options for ${name}`,
  noTools: "Only they and the host can change this seat.",
  name: "Name",
  seat: "Seat",
  seatChoice: (seat: number, team: string | undefined, holder: string | undefined) =>
    [seat + 1, team, holder && `swap with ${holder}`].filter(Boolean).join(" · "),
  assist: "Help with the sums",
  assistDetail: "Pips on the tiles, and a button for each way to make the total",
  admit: "Give a seat",
  atTable: (count: number) => `${count} at the table`,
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
  showAll: (count: number) => `Show all ${count}`,
  nextToSit: "Next to get a seat",
  queuePlace: (place: number) => `You are ${ordinal(place)} in the queue.`,
  swapIn: "Swap in a watcher",
  choose: "Choose…",
  wantsSeat: "wants a seat",

  game: "Game",
  aboutRules: "About this game",
  changeGame: "Change game",
  settings: "Table settings",
  readRules: "Rules of this table",
  length: (minutes: number, players: number) =>
    `About ${counted(minutes, "minute", "minutes")} for ${counted(players, "player", "players")}.`,
  solving: "Working out the odds…",

  start: (players: number) => (players === 1 ? "Start" : `Start for ${inWords(players)}`),
  rematch: "Rematch",
  startWithBots: (count: number) =>
    count === 1 ? "Start with a bot in the empty seat" : `Start with ${count} bots in the empty seats`,
  openYourOwn: "Or open a table of your own from Home.",
  imReady: "I’m ready",
  notReady: "Not ready",
  readyMark: "ready",
  areReady: (names: readonly string[]) => (names.length > 1 ? `${names.length} are ready` : `${names[0]} is ready`),
  allReady: "Everyone is ready",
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

  takeOver: "Take over as host",
  asked: (host: string, asker: string) => `Unless ${host || "the host"} answers, ${asker} will host.`,
  asksToHost: (name: string) => `${name} wants to take over as host, and will if you do not answer.`,
  stayHost: "Stay host",
  startNow: "Start now",
};

/** A setting that differs from a new table's. The last three also label their switches. */
export const inForce = {
  clockIs: (seconds: number) => `Turn clock ${seconds} s`,
  paceIs: { slow: "Slow pace", fast: "Fast pace" },
  coachOn: "Coach on",
  isLocked: "Locked",
  noSpectators: "No watching",
  chatIs: { players: "Chat for players", off: "No chat" },
  isCodeHidden: "Code hidden",
  countdown: "Countdown for the last players",
  rotate: "Rotate seats",
  newcomersWatch: "Newcomers only watch",
};

export const share = {
  share: "Share",
  copy: "Copy",
  shareLink: "Share link",
  copyLink: "Copy link",
  copied: "Copied.",
  copyByHand: "This browser cannot copy for you. Hold the text to copy it.",
};
