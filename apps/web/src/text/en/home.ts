import type { Phase } from "@dice-night/protocol";

export const home = {
  tagline: "No account. Nothing to install.",
  code: "Table code",
  join: "Join",
  noCode: "A code has four letters or more, like KWMP.",
  orStart: "Or start a table",
  withFriends: "Play with friends",
  solo: "Play solo",
  againstBot: "Play a bot",
  resume: "Continue",
  openTables: "Your tables",
  phases: { lobby: "in the lobby", playing: "playing", over: "game over" } satisfies Record<Phase, string>,
  yourTurn: "your turn",
  return: "Return",
  pastGames: "Your past games",
  allGames: (count: number) => `Show all ${count}`,
  won: (winners: string) => `${winners} won`,
  review: "Review",
  rules: "Rules",
  openFile: "Open a saved game",
};
