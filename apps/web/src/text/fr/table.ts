import type { Catalogue } from "../index.ts";
import { counted, Does, de, list, number, object, ordinal, plural, scored, Whose } from "./grammar.ts";

const fewOrCounted = (names: readonly string[]) => (names.length > 2 ? `${names.length} joueurs` : list(names));

export const play: Catalogue["play"] = {
  setUp: "Réglages",
  invitePeople: "Inviter",
  moved: (host) => `La table est maintenant sur ${host}. Partage à nouveau le lien.`,
  best: (score) => `Record\u00a0: ${scored(score)}`,
  invite: (code) => `${code}\u00a0: inviter`,
  scores: "Scores et journal",
  scoreSheet: "Feuille de score",
  total: "Total",
  lowestWins: "Le plus petit total gagne.",
  log: "Journal",
  emptyLog: "Il ne s’est encore rien passé.",
  playedBy: { standIn: "(remplaçant)", clock: "(minuteur)" },
  watchers: (count) => `Public\u00a0: ${number(count)}`,
  menu: "Menu",
  help: "Règles et aide",
  keys: "Clavier",
  mainKey: ["Entrée, Espace", "Le bouton principal"],
  readOut: "Lire la table à voix haute",
  seatReading: (name, score, details) => `${[name, `total ${score}`, ...details].join(". ")}.`,

  atTable: (count) => `${count} à table`,
  takeSeat: "Prendre place",
  yourTeam: "Ton équipe",
  roll: "Lance les dés",
  yourTurn: "À toi de jouer",
  whoseTurn: (who) => Whose(who, "tour"),
  turnOf: (names) => `Au tour ${de(fewOrCounted(names))}`,
  waitingFor: (names) => `On attend ${fewOrCounted(names)}`,
  hurry: "Presser les bots",
  botThinks: (name) => `${name} réfléchit…`,
  tapToHurry: "touche la table pour accélérer",
  watching: "Tu regardes la partie.",
  newcomer: "Tu regardes en attendant que l’hôte te donne une place.",
  latecomer: "Une partie est en cours\u00a0: tu la regardes.",
  seatPromised: (place) =>
    `Tu joueras la prochaine partie s’il reste une place.${place > 1 ? ` Tu es en ${ordinal(place)} position dans la file.` : ""}`,
  sittingOut: "Tu as cédé ta place à quelqu’un qui attendait, et te voilà dans la file.",
  sitNext: "Jouer la suivante",
  joinIn: "Participer",
  paused: "La partie est en pause.",
  boardsHidden: "Les plateaux sont cachés tant que le chrono est arrêté.",
  passTo: (name) => `Passe le téléphone à ${name}`,
  timeStarts: "Ton chrono part à ton premier lancer.",
  ready: "C’est parti",
  begun: "La partie a commencé.",
  pause: "Mettre en pause",
  resume: "Reprendre",
  nudge: "Faire signe",
  nudged: (from) => `${from} te fait signe\u00a0: à toi de jouer.`,
  nudgedOther: (from, to) => `${from} fait signe à ${to}.`,
  isAway: (name) => `${name} est hors ligne`,
  standIn: "Faire jouer un bot",
  botPlaysFor: (who) => `Un bot joue pour ${object(who)}.`,
  takeBack: "Reprendre la place",
  nowHost: "Tu es maintenant l’hôte.",
  seatMoved: "Tu n’as plus de place\u00a0: tu regardes la partie.",
  seated: (who) => `${who.mine ? "Tu as" : `${who.name} a`} maintenant une place.`,
};

export const chat: Catalogue["chat"] = {
  title: "Tchat",
  unread: (count) => `Tchat, ${counted(count, "non lu", "non lus")}`,
  messages: "Messages",
  message: "Message",
  send: "Envoyer",
  sending: "Envoi…",
  line: (name, text) => `${name}\u00a0: ${text}`,
  empty: "Pas encore de message.",
  closed: { players: "Seuls les joueurs peuvent écrire ici.", off: "L’hôte a désactivé le tchat." },
  team: "Équipe",
  toTeam: (name) => `${name} (à l’équipe)`,
  teamMessage: "Message à ton équipe",
  joinToWrite: "Rejoindre avec un nom pour écrire",
  muted: "Le tchat est masqué sur cet appareil.",
  show: "Voir le tchat et les réactions",
};

export const stakes: Catalogue["stakes"] = {
  leader: (who, by) => `${Does(who, "mènes", "mène")}${by ? ` de ${scored(by)}` : ""}.`,
  nobodyLeads: "Égalité en tête.",
  leads: (by) => ["", scored(by), " d’avance"],
  behind: (by, leader) => ["", scored(by), ` de retard sur ${object(leader)}`],
  level: (other) => ["", "Égalité", ` avec ${object(other)}`],
};

export const votes: Catalogue["votes"] = {
  whatToDo: ({ name }) => `Que doit faire ${name}\u00a0?`,
  waits: "Quand quelqu’un a le choix, vote ici.",
  say: (choice) => `Avis du public\u00a0: ${choice}`,
  count: (votes) => `${number(votes)} voix`,
  split: "Le public est partagé",
  tally: (most, rest) => `${number(most)} à ${number(rest)}`,
  whoWins: "Qui va gagner\u00a0?",
  whoWinsNext: "Qui gagnera la prochaine partie\u00a0?",
  backers: (count) => counted(count, "pari", "paris"),
  called: (right, all) =>
    `${counted(right, "spectateur", "spectateurs")} sur ${number(all)} ${plural(right, "a", "ont")} vu juste.`,
  youCalledIt: "Tu as vu juste\u00a0!",
};

export const chances: Catalogue["chances"] = {
  title: "chances",
};
