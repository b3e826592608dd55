import type { Catalogue } from "../index.ts";

export const menu: Catalogue["menu"] = {
  autoRoll: "Lancer pour moi si c’est mon seul choix",
  autoForced: "Jouer les coups forcés pour moi",
  autoClose: "Fermer dès que le compte est bon",
  sound: "Son et vibrations",
  fast: "Animations rapides",
  stillness: "Moins d’animations",
  hints: "Astuces à mes premiers tours",
  coachAfter: "Conseils seulement après mon coup",
  shortcuts: "Raccourcis clavier",
  abandon: "Abandonner la partie",
  abandonSure: "L’arrêter pour tout le monde",
  leave: "Quitter la table",
  leaving: "Départ…",
  leaveSure: "Libérer ma place et partir",
};

export const settings: Catalogue["settings"] = {
  title: "Réglages de table",
  usual: "Ni minuteur ni coach",
  turnClock: "Minuteur",
  clock: (seconds) => (seconds === 0 ? "Non" : `${seconds}\u00a0s`),
  pace: "Rythme des bots",
  paces: { slow: "Lent", normal: "Normal", fast: "Rapide" },
  countdownDetail: "Quand d’autres attendent la fin de la manche, un bot remplace ceux qui ne jouent plus",
  rotateDetail: "Ceux qui attendent prennent la place des bots et des derniers",
  coachDetail: "Montre le meilleur coup à tout le monde",
  locked: "Verrouiller la table",
  lockedDetail: "Plus personne ne peut entrer",
  spectators: "Autoriser le public",
  streaming: "Pour un direct",
  chats: { everyone: "Tous", players: "Joueurs", off: "Non" },
  newcomersWatchDetail: "Ils ne jouent et n’écrivent que si tu leur donnes une place",
  codeHidden: "Cacher le code",
  codeHiddenDetail: "Sur tous les écrans et dans la barre d’adresse",
};
