import type { Catalogue } from "../index.ts";
import { counted, de, inWords, list, ordinal, plural, que } from "./grammar.ts";

export const invite: Catalogue["invite"] = {
  title: "Inviter",
  code: "Code de table",
  qr: "Code QR du lien de la table",
  showQr: "QR",
  isHidden: "Le code est caché, au cas où cet écran serait diffusé.",
  reveal: "Voir le code ici",
  tv: "Sur la télé",
  renew: "Créer un nouveau lien",
  renewSure: "Désactiver l’ancien lien",
  reach: {
    thisMachine: "Le lien ne marche que sur cet ordinateur.",
    thisNetwork: "Le lien ne marche que sur ce Wi-Fi.",
    goOnline: "Pour des amis ailleurs, lance Dice Night avec",
    awaitsTunnel: "Le tunnel pour les amis ailleurs n’est pas ouvert. Le terminal du serveur dit pourquoi.",
  },
  moved: (host) => `La table est maintenant sur ${host}. Partage à nouveau le lien.`,
  renewed: "Le lien est nouveau. Les anciens ne valent plus que comme code.",
  transferTitle: "Changer d’appareil",
  transferQr: "Code QR qui transfère ta place",
  transferHow: (minutes) =>
    `Scanne ce code ou ouvre le lien sur l’autre appareil. Il sert une fois et dure ${counted(minutes, "minute", "minutes")}. Quiconque l’ouvre prend ta place\u00a0: garde-le pour toi.`,
};

export const lobby: Catalogue["lobby"] = {
  title: "Salon",
  players: "Joueurs",
  host: "hôte",
  empty: "Libre",
  sit: "S’asseoir",
  addTitle: "Ajouter un joueur",
  addBot: "Un bot",
  addPlayer: "Quelqu’un sur cet appareil",
  add: "Ajouter",
  shuffle: "Mélanger l’ordre",
  shuffleTeams: "Tirer les équipes",
  toolsFor: (name) => `Options pour ${name}`,
  noTools: "Seuls cette personne et l’hôte peuvent modifier cette place.",
  name: "Nom",
  seat: "Place",
  seatChoice: (seat, team, holder) => [seat + 1, team, holder && `échanger avec ${holder}`].filter(Boolean).join(" · "),
  assist: "Aide au calcul",
  assistDetail: "Des points sur les clapets, et un bouton par façon de faire le total",
  admit: "Faire asseoir",
  atTable: (count) => `${count} à table`,
  stand: "Se lever",
  remove: "Retirer",
  unseat: "Libérer la place",
  claim: "C’est ma place",
  ban: "Bannir",
  banSure: (name) => `Bannir ${name}`,
  banHits: (others) =>
    others.length > 0 ? `ainsi ${que(list(others))}, sur le même appareil` : "jusqu’à nouvel ordre",
  banned: "Bannis",
  unban: "Réadmettre",
  someone: "Quelqu’un",
  giveSeat: (name) => `Donner cette place à ${name}`,
  audience: "Public",
  showAll: (count) => `Voir les ${count}`,
  nextToSit: "File d’attente",
  queuePlace: (place) => `Tu es en ${ordinal(place)} position dans la file.`,
  swapIn: "Faire entrer un spectateur",
  choose: "Choisir…",
  wantsSeat: "veut une place",

  game: "Jeu",
  aboutRules: "À propos du jeu",
  changeGame: "Changer de jeu",
  settings: "Réglages de table",
  readRules: "Règles de la table",
  length: (minutes, players) =>
    `Environ ${counted(minutes, "minute", "minutes")} pour ${counted(players, "joueur", "joueurs")}.`,
  solving: "Calcul des chances…",

  start: (players) => (players === 1 ? "Commencer" : `Jouer à ${inWords(players)}`),
  rematch: "Revanche",
  startWithBots: (count) => `Compléter avec ${count === 1 ? "un bot" : `${count} bots`} et jouer`,
  openYourOwn: "Ou ouvre ta propre table depuis l’accueil.",
  imReady: "C’est bon pour moi",
  notReady: "Pas encore",
  readyMark: "en place",
  areReady: (names) => (names.length > 1 ? `${names.length} sont en place` : `${names[0]} est en place`),
  allReady: "Tout le monde est prêt",
  waitingForHost: (host) => `On attend ${que(host || "l’hôte")} lance la partie`,
  noSeatLeft: "Toutes les places sont prises\u00a0: tu vas regarder.",
  takeSeat: "Prendre place",
  queue: "Attendre une place",
  needsPerson: "Il faut au moins un humain à table",
  abandoned: "La dernière partie a été abandonnée.",
};

export const offers: Catalogue["offers"] = {
  title: "Suggestion",
  leftOut: (count) =>
    `${count === 1 ? "Une" : count} ${plural(count, "personne n’a", "personnes n’ont")} pas de place.`,
  botsAreSlow: "Pas besoin d’attendre les bots.",
  allAtOnce: "Tous à la fois",
  allAtOnceDetail: "chacun lance pour son plateau",
  rotateDetail: "les derniers cèdent leur place",
};

export const requests: Catalogue["requests"] = {
  title: "Demande",
  isThisYou: "C’est toi\u00a0?",
  namesake: (name) => `${name} a une place à cette table, mais son appareil est hors ligne.`,
  itIsMe: "Oui, demander ma place",
  someoneElse: "Non, ce n’est pas moi",
  claimed: (host, seat) => `On attend ${que(host || "l’hôte")} te donne la place ${de(seat)}.`,
  claims: (name, seat) =>
    name === seat
      ? `${name} revient sur un autre appareil et demande sa place.`
      : `${name} demande la place ${de(seat)}.`,
  handOver: "La donner",
  notHandedOver: "La place n’a pas été donnée.",
  no: "Non",

  takeOver: "Devenir l’hôte",
  asked: (host, asker) => `Sans réponse ${de(host || "l’hôte")}, ${asker} deviendra l’hôte.`,
  asksToHost: (name) => `${name} veut devenir l’hôte, et le sera si tu ne réponds pas.`,
  stayHost: "Rester l’hôte",
  startNow: "Commencer",
};

export const inForce: Catalogue["inForce"] = {
  clockIs: (seconds) => `Minuteur ${seconds}\u00a0s`,
  paceIs: { slow: "Rythme lent", fast: "Rythme rapide" },
  coachOn: "Avec coach",
  isLocked: "Verrouillée",
  noSpectators: "Sans public",
  chatIs: { players: "Tchat entre joueurs", off: "Sans tchat" },
  isCodeHidden: "Code caché",
  countdown: "Compte à rebours pour les derniers",
  rotate: "Faire tourner",
  newcomersWatch: "Les nouveaux regardent",
};

export const share: Catalogue["share"] = {
  share: "Partager",
  copy: "Copier",
  shareLink: "Partager le lien",
  copyLink: "Copier le lien",
  copied: "Copié.",
  copyByHand: "Ce navigateur ne peut pas copier pour toi. Fais un appui long sur le texte.",
};
