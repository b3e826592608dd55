import type { Catalogue } from "../index.ts";

export const entry: Catalogue["entry"] = {
  joining: "Connexion à la table…",
  moveTitle: "Jouer sur cet appareil\u00a0?",
  moveHow: "Ce lien transfère une place ici. L’autre appareil ne fera plus que regarder.",
  move: "Transférer la place ici",
  carryOn: "Aller à la table",
  reconnecting: "Connexion perdue. On réessaie…",
  unreachable: "Serveur injoignable. On réessaie…",
  blocked:
    "Le serveur répond, mais un proxy ou un pare-feu bloque les WebSockets en chemin. Essaie un autre réseau, ou préviens la personne qui gère ce serveur.",
  takenBack: "Ton coup est arrivé trop tard et a été annulé.",
  lost: "La connexion est coupée\u00a0: la table n’a peut-être rien reçu.",
};
