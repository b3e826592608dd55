export const requests = {
  title: "Request",
  notHandedOver: "The seat was not handed over.",

  takeOver: "Take over as host",
  asked: (host: string, asker: string) => `Unless ${host || "the host"} answers, ${asker} will host.`,
  asksToHost: (name: string) => `${name} wants to take over as host, and will if you do not answer.`,
  stayHost: "Stay host",
  startNow: "Start now",
};

/** A setting that differs from a new table's. The last four also label their switches. */
export const inForce = {
  clockIs: (seconds: number) => `Turn clock ${seconds} s`,
  paceIs: { slow: "Slow pace", fast: "Fast pace" },
  coachOn: "Coach on",
  isLocked: "Locked",
  noSpectators: "No watching",
  chatIs: { players: "Chat for players", off: "No chat" },
  isCodeHidden: "Code hidden",
  slow: "Take your time",
  countdown: "Countdown for the last players",
  rotate: "Rotate seats",
  newcomersWatch: "Newcomers only watch",
};
