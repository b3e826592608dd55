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
