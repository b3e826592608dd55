import type { Catalogue } from "../index.ts";
import { accusative, counted, dative, does, list, number, plural, scored, scoredDative } from "./grammar.ts";

const fewOrCounted = (names: readonly string[]) => (names.length > 2 ? `${names.length} Spieler` : list(names));

export const play: Catalogue["play"] = {
  setUp: "Einrichten",
  invitePeople: "Einladen",
  moved: (host) => `Der Tisch ist jetzt unter ${host} erreichbar. Teile den Link noch einmal.`,
  best: (score) => `Rekord: ${scored(score)}`,
  invite: (code) => `${code}: einladen`,
  scores: "Spielstand",
  scoreSheet: "Spielblock",
  total: "Total",
  lowestWins: "Die kleinste Summe gewinnt.",
  log: "Verlauf",
  emptyLog: "Noch ist nichts passiert.",
  playedBy: { standIn: "(Vertretung)", clock: "(Zuguhr)" },
  watchers: (count) => counted(count, "Fan", "Fans"),
  menu: "Menü",
  help: "Regeln und Hilfe",
  keys: "Tastatur",
  mainKey: ["Enter, Leertaste", "Der große Knopf"],
  readOut: "Spielstand vorlesen",
  seatReading: (name, score, details) => `${[name, `gesamt ${score}`, ...details].join(". ")}.`,

  atTable: (count) => `${count} am Tisch`,
  takeSeat: "Platz nehmen",
  yourTeam: "Dein Team",
  roll: "Wirf die Würfel",
  yourTurn: "Du bist dran",
  whoseTurn: ({ name, mine }) => (mine ? "Dein Zug" : `Zug von ${name}`),
  turnOf: (names) => `${fewOrCounted(names)} ${plural(names.length, "ist", "sind")} dran`,
  waitingFor: (names) => `Warten auf ${fewOrCounted(names)}`,
  hurry: "Bots antreiben",
  botThinks: (name) => `${name} überlegt\u00a0…`,
  tapToHurry: "Tisch antippen für mehr Tempo",
  watching: "Du schaust zu.",
  newcomer: "Du schaust zu, bis die Spielleitung dir einen Platz gibt.",
  latecomer: "Das Spiel läuft schon, du schaust zu.",
  seatPromised: (place) =>
    `Im nächsten Spiel bist du dabei, wenn ein Platz frei ist.${place > 1 ? ` Du bist Nummer ${place} auf der Warteliste.` : ""}`,
  sittingOut: "Du hast für jemanden Platz gemacht und stehst auf der Warteliste.",
  sitNext: "Danach mitspielen",
  joinIn: "Mitspielen",
  paused: "Das Spiel ist pausiert.",
  boardsHidden: "Solange die Uhr steht, sind die Bretter verdeckt.",
  passTo: (name) => `Gib das Handy an ${name}`,
  timeStarts: "Deine Zeit läuft ab dem ersten Wurf.",
  ready: "Bereit",
  begun: "Das Spiel hat begonnen.",
  pause: "Spiel pausieren",
  resume: "Weiter",
  nudge: "Anstupsen",
  nudged: (from) => `${from} stupst dich an: Du bist dran.`,
  nudgedOther: (from, to) => `${from} stupst ${to} an.`,
  isAway: (name) => `${name} ist offline`,
  standIn: "Bot einsetzen",
  botPlaysFor: (who) => `Ein Bot spielt für ${accusative(who)}.`,
  takeBack: "Wieder selbst spielen",
  nowHost: "Du leitest jetzt das Spiel.",
  seatMoved: "Du hast keinen Platz mehr und schaust zu.",
  seated: (who) => `${does(who, "hast", "hat")} jetzt einen Platz.`,
};

export const chat: Catalogue["chat"] = {
  title: "Chat",
  unread: (count) => `Chat, ${count} ungelesen`,
  messages: "Nachrichten",
  message: "Nachricht",
  send: "Senden",
  sending: "Wird gesendet\u00a0…",
  line: (name, text) => `${name}: ${text}`,
  empty: "Noch keine Nachrichten.",
  closed: { players: "Hier chattet nur, wer mitspielt.", off: "Die Spielleitung hat den Chat abgeschaltet." },
  team: "Team",
  toTeam: (name) => `${name} (ans Team)`,
  teamMessage: "Nachricht ans Team",
  joinToWrite: "Mit Namen beitreten und schreiben",
  muted: "Der Chat ist auf diesem Gerät stumm.",
  show: "Chat und Reaktionen zeigen",
};

export const stakes: Catalogue["stakes"] = {
  leader: (who, by) => `${does(who, "führst", "führt")}${by ? ` mit ${scoredDative(by)}` : ""}.`,
  nobodyLeads: "Gleichstand an der Spitze.",
  leads: (by) => ["Vorsprung: ", scored(by)],
  behind: (by, leader) => ["", scored(by), ` hinter ${dative(leader)}`],
  level: (other) => ["", "Gleichauf", ` mit ${dative(other)}`],
};

export const votes: Catalogue["votes"] = {
  whatToDo: ({ name }) => `Was soll ${name} tun?`,
  waits: "Hat jemand die Wahl, stimmst du hier ab.",
  say: (choice) => `Publikum rät: ${choice}`,
  count: (votes) => counted(votes, "Stimme", "Stimmen"),
  split: "Publikum ist uneins",
  tally: (most, rest) => `${number(most)} zu ${number(rest)}`,
  whoWins: "Wer gewinnt?",
  whoWinsNext: "Wer gewinnt das nächste Spiel?",
  backers: (count) => counted(count, "Tipp", "Tipps"),
  called: (right, all) => `${number(right)} von ${number(all)} im Publikum ${plural(right, "lag", "lagen")} richtig.`,
  youCalledIt: "Richtig getippt!",
};

export const chances: Catalogue["chances"] = {
  title: "Siegchance",
};
