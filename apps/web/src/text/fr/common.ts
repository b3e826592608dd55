import type { Catalogue } from "../index.ts";
import { Does, list, team } from "./grammar.ts";

export const common: Catalogue["common"] = {
  product: "Dice Night",
  pageTitle: (subject) => `${subject} · Dice Night`,
  home: "Accueil",
  close: "Fermer",
  cancel: "Annuler",
  save: "Enregistrer",
  retry: "Réessayer",
  loading: "Un instant…",
  missingPage: "Cette page n’existe pas.",
  broken: "Cette page a eu un problème. Ta place et ta partie ne risquent rien.",
  notLoaded: "Cette partie de la page n’a pas pu être chargée. Vérifie ta connexion, puis recharge.",
  unreachable: "Le serveur est injoignable. Réessaie dans un instant.",
  reload: "Recharger",
  back: "Retour",
  you: "Toi",
  leader: "en tête",
  team,
  presence: { bot: "bot", standIn: "un bot joue", away: "hors ligne" },
  thinking: "réfléchit…",
  botLevels: { easy: "Facile", casual: "Moyen", expert: "Expert" },
  botStyles: { easy: "pour enfants", casual: "à armes égales", expert: "calcule tout" },
  dice: (faces) => `Dés\u00a0: ${list(faces)}`,
  rolling: (who) => `${Does(who, "lances", "lance")}…`,
  secondsLeft: (seconds) => `${seconds}\u00a0s`,
  yourName: "Ton nom",
  language: "Langue",
};

export const offline: Catalogue["offline"] = {
  solving: "L’expert et le coach étudient ces règles…",
  notKept: {
    settings: "Ce navigateur oubliera ton nom, tes réglages et tes résultats quand tu fermeras la page.",
    record: "Ce navigateur ne gardera pas la partie\u00a0: il faudra une connexion pour l’analyser.",
    app: "Ce navigateur ne gardera pas Dice Night\u00a0: il faudra une connexion pour l’ouvrir.",
  },
};
