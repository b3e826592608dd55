import type { Catalogue } from "../index.ts";
import { de, que } from "./grammar.ts";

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
