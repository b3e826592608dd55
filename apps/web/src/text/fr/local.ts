import type { Catalogue } from "../index.ts";

export const local: Catalogue["local"] = {
  setUpHow: "Changer les joueurs ou les règles met fin à cette partie.",
  setUpSure: "Arrêter et régler",
  inOtherTab: "Cette partie continue dans un autre onglet.",
  playHere: "Jouer ici",
  notKept: "Ce navigateur ne gardera pas la partie\u00a0: elle s’arrêtera si tu fermes la page.",
};
