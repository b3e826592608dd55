import type { Catalogue } from "../index.ts";
import { de } from "./grammar.ts";

export const requests: Catalogue["requests"] = {
  title: "Demande",
  notHandedOver: "La place n’a pas été donnée.",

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
  slow: "Prends ton temps",
  countdown: "Compte à rebours pour les derniers",
  rotate: "Faire tourner",
  newcomersWatch: "Les nouveaux regardent",
};
