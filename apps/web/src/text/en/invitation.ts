import { counted, inWords, list, number } from "./grammar.ts";

export const invitation = {
  /** The game's name follows on a line of its own. */
  invites: (host: string) => (host ? `${host} invites you to` : "You are invited to"),
  areHere: (names: readonly string[]) =>
    names.length > 3
      ? `${names[0]} and ${names.length - 1} others are here.`
      : `${list(names)} ${names.length > 1 ? "are" : "is"} here.`,
  lasts: (minutes: number) => `About ${counted(minutes, "minute", "minutes")}.`,
  underWay: "The game has begun.",
  /** The one large button, by what it will do. */
  join: {
    ownTable: "Open the table",
    seat: "Take a seat",
    lastSeat: "Take the last seat",
    queue: "Watch and wait for a seat",
    watch: "Join the audience",
  },
  justWatch: "Just watch",
  returners: "Played here before? Tap your name.",
};

/** A game in three pictures, with two short lines beside each. A variant adds its sentence to the first or second. */
export const primer = {
  title: "How to play",
  dicen: {
    roll: "Roll the dice.",
    untilSeven: "Nothing closes before your first 7.",
    sevenFirst: "Your first roll must be a 7.",
    sevenOut: "A 7 puts you out.",
    sevenWasted: "A 7 closes nothing.",
    close: "Close tiles that add up to them.",
    closeLucky: "Close their total, or the two faces.",
    twoBoards: "You have two boards.",
    partnerBoard: { whenStuck: "No fit? Use your partner’s board.", always: "Use your board or your partner’s." },
    openCounts: { own: "What stays open counts.", team: "Your team’s open tiles count." },
    clear: { own: "Close them all.", team: "Clear both of your team’s boards." },
    wins: { points: "Lowest wins.", goGo: "Fewest throws win.", timeAttack: "Fastest wins." },
  },
  tenThousand: {
    roll: (hand: number) => `Roll ${inWords(hand)} dice. 1s, 5s and three alike score.`,
    risk: "Bank the points, or roll the rest: if none scores, you lose them.",
    race: (target: number) => `Race to ${number(target)}.`,
    wins: "Highest wins.",
  },
};
