import { list } from "./grammar.ts";

const few = (names: readonly string[]) =>
  names.length > 3 ? `${names[0]} and ${names.length - 1} others` : list(names);

export const club = {
  thisTable: "This table",
  thisTableDetail: "Keep, lend a device, forget",
  keepWhy: "Same again next week? A kept table never expires, and has a season.",
  keep: "Keep this table",
  /** A table's first name. It can have 30 characters. */
  nameFor: (weekday: string) => `${weekday} dice`,
  keepAs: (name: string) => `as “${name}”`,
  kept: (name: string) => `“${name}” is now on every member’s home page.`,
  rename: "Rename the table",

  tonight: "Tonight",
  season: (number: number) => `Season ${number}`,
  games: "Games",
  seasonAndGames: "Season and games",
  play: (here: number, seated: number) => (seated > 1 ? `Play · ${here} of ${seated} here` : "Play"),
  call: "Call everyone",
  called: "Everyone who has notices on has been called.",
  freeSeats: (count: number) => (count === 1 ? "Free their seat" : "Free their seats"),
  areAway: (names: readonly string[]) => `Not here: ${few(names)}`,

  show: "Show",
  noGames: "No game has been finished yet.",
  overall: "All games",
  openingBalance: "With earlier games, of which only the totals are known.",
  headToHead: "Head to head",
  leadOverTime: "The lead, game by game",
  winsOverTime: "Wins, game by game",
  luckiest: "Luckiest",
  luckiestHow: "Luckiest: the games in which they had the best dice.",
  reckoning: "Working out who had the best dice…",
  records: {
    bestScore: "Best score",
    biggestTurn: "Biggest turn",
    boxesShut: "Most boxes shut",
    streak: "Most wins in a row",
    upsets: "Most wins with the worst dice",
  },
  newSeason: "New season",
  endSeason: (number: number) => `End season ${number}`,
  crowns: (names: readonly string[]) => `and crown ${few(names)}`,
  crowned: (names: readonly string[], season: number) => `${few(names)} won season ${season}!`,
  outcome: (winners: readonly string[], others: readonly string[]) =>
    others.length > 0 ? `${few(winners)} beat ${few(others)}` : few(winners),
  earlier: "Earlier games",
};

export const slow = {
  summary: "A game over days, with no clock. Play your turn when it suits you.",
  comeBack: "you can close this page",
  stalled: (name: string) => `${name} has not moved for three days`,
  since: "Since you last looked",
  lastGame: "The last game has ended",
  everyMove: "Every move",
  latestFirst: "The latest first",
  toTheGame: "To the game",
};

export const notices = {
  title: "Notices",
  detail: "Your turn, a game’s end, a call to the table",
  tellMe: "Notify me",
  on: "This device will get notices from this table.",
  off: "No more notices from this table.",
  failed: "Notices could not be changed. Try again in a moment.",
  denied: "This browser blocks notices from this site. Allow them in its settings.",
  needsHttps: "A browser takes notices only from an address that begins with https.",
  unsupported: "This browser cannot take notices.",
  without: "The home page still shows where it is your turn.",
  needsInstall: "An iPhone or iPad takes notices only from an app on its home screen.",
  installSteps: [
    "In Safari, tap Share, and then “Add to Home Screen”.",
    "Open Dice Night from there, and go to this table.",
    "Tap “Notify me” again.",
  ],
};
