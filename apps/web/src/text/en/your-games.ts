import { counted, number, percent } from "./grammar.ts";

const games = (count: number) => counted(count, "game", "games");

export const yourGames = {
  empty: "Finish a game, and your results, accuracy, bests and rivals gather here.",
  play: "Play a game",
  viewpoint: "Games of",
  played: "Played",
  won: "Won",
  lost: "Lost",
  drawn: "Drawn",
  history: "History",
  accurate: (share: number) => `${percent(share)}\u00a0accurate`,
  coached: "coached",
  realDice: "real dice",
  realBests: "Bests with real dice",

  accuracyIs: "How often your choice was the best one. Coached games are left out.",
  noAccuracy: "No game counts yet.",
  reviewing: (count: number) => `Reviewing ${games(count)}…`,
  lately: (share: number, count: number) => `${percent(share)} in your last ${count === 1 ? "game" : games(count)}`,
  chart: (count: number, first: number, last: number) =>
    `Over ${games(count)}, your accuracy went from ${percent(first)} to ${percent(last)}.`,
  byMonth: "Month by month",
  month: "Month",

  people: "Against people",
  bots: "Against bots",
  rivals: "Rivals",
  bestScores: "Best scores",
  alone: "alone",
  players: (count: number) => `${number(count)} players`,

  move: "Take it with you",
  kept: "A file carries all this, and the replays, to another device.",
  export: "Export",
  holds: "The file holds your games, bests and saved rules.",
  leftOut: (count: number) =>
    `One file cannot hold it all, so it leaves out the replay of your oldest ${games(count)}.`,
  moveSeats: "Also move my seats",
  seatsAt: {
    moves: (table: string) => `${table}: your seat goes along.`,
    noSeat: (table: string) => `${table}: you have no seat there.`,
    gone: (table: string) => `${table}: it no longer exists.`,
    unreached: (table: string) => `${table}: the server did not answer, so your seat is not in the file.`,
  },
  warning: "Whoever has the file can play in these seats, so keep it to yourself.",
  save: "Save the file",
  import: "Import",
  working: "Working…",
  nothingNew: "This device already has everything in that file.",
  added: "Added to this device:",
  gains: {
    games,
    records: (count: number) => counted(count, "replay", "replays"),
    sheets: (count: number) => counted(count, "score sheet", "score sheets"),
    challenges: (count: number) => counted(count, "challenge", "challenges"),
    bests: (count: number) => counted(count, "personal best", "personal bests"),
    ruleSets: (count: number) => counted(count, "rule set", "rule sets"),
    days: (count: number) => counted(count, "daily result", "daily results"),
    tables: (count: number) => `${counted(count, "table", "tables")}, with your seats`,
  },
  twoSeats: (table: string) => `${table}: play as`,
  unchanged: "Nothing was changed.",
  faults: {
    damaged: "That file is damaged.",
    tooLarge: "That file is too large to be an export.",
    cutOff: "That file is cut off or damaged. Export it again.",
    wrongKind: "That file is not an export of Your games.",
    noRoom: "This browser’s storage is full or blocked.",
  },
};
