import type { Phase } from "@dice-night/protocol";
import type { Score, Who } from "../game-words.ts";
import { counted, list, ordinal, scored, subjects, written } from "./grammar.ts";

const rivals = (names: readonly string[]) =>
  names.length > 2 ? `${names[0]} and ${names.length - 1} others` : list(names);

export const home = {
  tagline: "No account. Nothing to install.",
  code: "Table code",
  join: "Join",
  noCode: "A code has four letters or more, like KWMP.",
  withFriends: "Play with friends",
  inTeams: (game: string) => `${game} in teams`,
  onDevice: "On this phone",
  onLargeDevice: "On this screen",
  onDeviceHow: "Bots, or take turns",
  rules: "Rules",
  yourGames: "Your games",
  useAsTv: "Use this screen as the TV",

  openTables: "Your tables",
  underWay: "Games under way",
  yourTurn: (names: readonly string[]) => (names.length > 0 ? `Your turn against ${rivals(names)}` : "Your turn"),
  table: (code: string) => `Table ${code}`,
  hiddenTable: "Table",
  tableAgainst: (names: readonly string[]) => `Against ${rivals(names)}`,
  phases: { lobby: "in the lobby", playing: "playing", over: "game over" } satisfies Record<Phase, string>,
  score: (own: string, best: string) => `${own} to ${best}`,
  play: "Play",
  return: "Return",
  moved: "moved to another device",
  keepScore: "Keep score",
  keepScoreHow: "You have real dice. We do the sums.",

  youWon: "You won",
  won: (names: readonly string[]) => `${rivals(names)} won`,
  placed: (place: number, sides: number) => `You came ${ordinal(place)} of ${sides}`,
  alone: (score: Score) => `You finished with ${scored(score)}`,
  review: "Review",
};

export const onDevice = {
  bots: "Bots",
  noBots: "None",
  level: "Their level",
  playing: (names: readonly string[]) => `On this device: ${list(names)}.`,
  start: (bots: number) => (bots === 0 ? "Play without bots" : `Play against ${counted(bots, "bot", "bots")}`),
  startInTeams: "Play in teams",
  endsOther: "ends the unfinished game",
  resume: "Continue the unfinished game",
  setUp: "Add people or change the rules",
};

export const todaysBox = {
  title: "Today’s box",
  boxOf: (date: string) => `Box of ${written(date, { day: "numeric", month: "short" })}`,
  sameDice: "The same dice for everyone",
  streak: (days: number) => `${counted(days, "day", "days")} running`,
  goOn: "Continue",
  result: "Result",
};

export const keptTable = {
  lead: (leaders: readonly Who[], wins: number) =>
    `${leaders.length > 2 ? `${leaders.length} players` : subjects(leaders)} ${leaders.length > 1 || leaders[0]?.mine ? "lead" : "leads"} with ${counted(wins, "win", "wins")}.`,
  areHere: (names: readonly string[]) => `Here now: ${rivals(names)}.`,
  empty: "Nobody is there just now.",
  go: "Go to the table",
};
