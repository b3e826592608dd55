import { counted } from "./grammar.ts";

export const identity = {
  isThisYou: "Is this you?",
  namesake: (name: string) => `${name} plays at this table, but their device is not here.`,
  itIsMe: "Yes, ask for my place",
  someoneElse: "No, I am someone else",
  waiting: (name: string) =>
    `Waiting for the table to agree that ${name} plays on this device. You can come back later.`,
  onNew: (name: string) => `Someone on a new device says they are ${name}.`,
  onAnothers: (name: string, owner: string) => `${name} asks to play on ${owner}’s device.`,
  onYours: (name: string) => `Let ${name} play on this device?`,
  agree: "Let them in",
  no: "No",
  moved: (name: string) => `${name} now plays on another device.`,
  leaveThere: "That is right",
  undo: "Bring back here",

  playedHere: "I have played here before",
  nameThere: "Your name at this table",
  ask: "Ask",
  knocked: (name: string) =>
    `If ${name} has played here, the table has been asked. You get in once someone there agrees, and can come back later.`,
  otherName: "Ask under another name",

  lend: "Lend this device",
  playHere: "Play this seat on this device",
  whoPlaysHere: "Someone whose device is not here",
  lendHow: "They keep their seat and their results, once the host agrees.",
  nobodyAway: "Nobody is away, so everyone has their own device here.",

  mergeTitle: "Merge two players",
  mergeHow: "For one person who has two rows. Their results are added up, and they play on the device that is here.",
  thisRow: "This player",
  isReally: "is really",
  member: (name: string, games: number, isHere: boolean) =>
    `${name} · ${counted(games, "game", "games")}${isHere ? " · here" : ""}`,
  merge: "Merge",
  mergeSure: (name: string, into: string) => `Make ${name} and ${into} one player`,
  merged: (name: string) => `${name} has one row now.`,
};

export const noTrace = {
  goes: "What goes:",
  stays: "What stays:",
  forget: "Forget me at this table",
  forgetGoes: "your seat, your rows in every season, your chat lines, and your name in all of this table’s games.",
  forgetStays:
    "the moves and scores, without a name, and whatever others wrote. So do the copies on people’s own devices, the server’s backups, and old games that it cannot tie to this table.",
  forgetName: (name: string) => `Forget ${name}`,
  forgetSure: "Yes, for good",
  forgotten: (name: string) => `The table has forgotten ${name}.`,
  held: (name: string, day: string) => `${name} has come from another device, so this has to wait until ${day}.`,
  delete: "Delete this table",
  deleteGoes: "the table, its seasons, its chat and all of its games, for everyone.",
  deleteStays:
    "the copies on people’s own devices, the server’s backups, and old games that it cannot tie to this table.",
  deleteSure: "Yes, delete it for good",
  deleted: "The table has been deleted.",
};

export const serverCopy = {
  title: "Copy on the server",
  exists: (day: string) =>
    `The server has a copy of your history, bests, days, rules and tables, from ${day}. If this browser is wiped, they come back by themselves. Only this browser has the key.`,
  toCome:
    "Once you have played, the server keeps a copy of your history, in case this browser is wiped. Only this browser has the key.",
  off: "The server keeps no copy. If this browser is wiped, only your seats come back.",
  leftOut: (count: number) => `The copy has no room for your oldest ${counted(count, "game", "games")}. An export has.`,
  noRoom: "The server has no room for a newer copy. Export your games to keep them safe.",
  turnOff: "Delete the copy",
  turnOffSure: "Delete it, and keep none",
  turnOn: "Keep a copy",
};
