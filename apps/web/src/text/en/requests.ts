import { counted } from "./grammar.ts";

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
