import type { Definition, Score, Stressed, Who } from "../game-words.ts";
import { counted, does, list, number, object, ordinal, scored, Whose } from "./grammar.ts";

const fewOrCounted = (names: readonly string[]) => (names.length > 2 ? `${names.length} players` : list(names));

export const play = {
  setUp: "Set up",
  invitePeople: "Invite people",
  moved: (host: string) => `Friends now reach this table at ${host}. Share the link again.`,
  best: (score: Score) => `Best: ${scored(score)}`,
  invite: (code: string) => `${code}: invite people`,
  scores: "Scores and log",
  scoreSheet: "Score sheet",
  total: "Total",
  lowestWins: "Lowest total wins.",
  log: "Log",
  emptyLog: "Nothing has happened yet.",
  playedBy: { standIn: "(stand-in)", clock: "(turn clock)" },
  watchers: (count: number) => `${number(count)} watching`,
  menu: "Menu",
  help: "Rules and help",
  keys: "Keyboard",
  mainKey: ["Enter, Space", "The main button"] as Definition,
  readOut: "Read out the table",
  seatReading: (name: string, score: string, details: readonly string[]) =>
    `${[name, `total ${score}`, ...details].join(". ")}.`,

  atTable: (count: number) => `${count} at the table`,
  takeSeat: "Take a seat",
  yourTeam: "Your team",
  roll: "Roll the dice",
  yourTurn: "Your turn",
  whoseTurn: (who: Who) => `${Whose(who)} turn`,
  turnOf: (names: readonly string[]) => `${fewOrCounted(names)} to play`,
  waitingFor: (names: readonly string[]) => `Waiting for ${fewOrCounted(names)}`,
  hurry: "Hurry the bots",
  botThinks: (name: string) => `${name} is thinking…`,
  tapToHurry: "tap the table to hurry",
  watching: "You are watching.",
  newcomer: "You are watching until the host gives you a seat.",
  latecomer: "A game is under way, so you are watching.",
  seatPromised: (place: number) =>
    `You will get a seat in the next game, if one is free.${place > 1 ? ` You are ${ordinal(place)} in the queue.` : ""}`,
  sittingOut: "You have made way for someone who waited, and are in the queue.",
  sitNext: "Play next game",
  joinIn: "Join in",
  paused: "The game is paused.",
  boardsHidden: "The boards are hidden while the clock stands still.",
  passTo: (name: string) => `Pass the phone to ${name}`,
  timeStarts: "Your time starts with your first roll.",
  ready: "Ready",
  begun: "The game has begun.",
  pause: "Pause the game",
  resume: "Resume",
  nudge: "Nudge",
  nudged: (from: string) => `${from} nudges you: it is your turn.`,
  nudgedOther: (from: string, to: string) => `${from} nudged ${to}.`,
  isAway: (name: string) => `${name} is offline`,
  standIn: "Let a bot play",
  botPlaysFor: (who: Who) => `A bot is playing for ${object(who)}.`,
  takeBack: "Take the seat back",
  nowHost: "You are the host now.",
  seatMoved: "You have no seat now, so you are watching.",
  seated: (who: Who) => `${does(who, "have", "has")} a seat now.`,
};

export const chat = {
  title: "Chat",
  unread: (count: number) => `Chat, ${count} unread`,
  messages: "Messages",
  message: "Message",
  send: "Send",
  sending: "Sending…",
  line: (name: string, text: string) => `${name}: ${text}`,
  empty: "No messages yet.",
  closed: { players: "Only players can write here.", off: "The host has turned the chat off." },
  team: "Team",
  toTeam: (name: string) => `${name} (to the team)`,
  teamMessage: "Message to your team",
  joinToWrite: "Join with a name to write",
  muted: "Chat is muted on this device.",
  show: "Show chat and reactions",
};

export const stakes = {
  leader: (who: Who, by?: Score) => `${does(who, "lead", "leads")}${by ? ` by ${scored(by)}` : ""}.`,
  nobodyLeads: "Neck and neck.",
  leads: (by: Score): Stressed => ["Ahead by ", scored(by)],
  behind: (by: Score, leader: Who): Stressed => ["", scored(by), ` behind ${object(leader)}`],
  level: (other: Who): Stressed => ["", "Tied", ` with ${object(other)}`],
};

export const votes = {
  whatToDo: (who: Who) => `What should ${who.name} do?`,
  waits: "When a player has a choice, vote here.",
  say: (choice: string) => `Watchers say: ${choice}`,
  count: (votes: number) => counted(votes, "vote", "votes"),
  split: "Watchers are split",
  tally: (most: number, rest: number) => `${number(most)} to ${number(rest)}`,
  whoWins: "Who will win?",
  whoWinsNext: "Who will win the next game?",
  backers: (count: number) => counted(count, "pick", "picks"),
  called: (right: number, all: number) =>
    `${number(right)} of ${counted(all, "watcher", "watchers")} picked the winner.`,
  youCalledIt: "You called it!",
};

export const chances = {
  /** It shares one line with the sides and their figures. */
  title: "chance to win",
};
