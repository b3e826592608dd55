import type { Catalogue } from "../index.ts";
import { counted } from "./grammar.ts";

export const invite: Catalogue["invite"] = {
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
  renewed: "Le lien est nouveau. Les anciens ne valent plus que comme code.",
  transferTitle: "Changer d’appareil",
  transferQr: "Code QR qui transfère ta place",
  transferHow: (minutes) =>
    `Scanne ce code ou ouvre le lien sur l’autre appareil. Il sert une fois et dure ${counted(minutes, "minute", "minutes")}. Quiconque l’ouvre prend ta place\u00a0: garde-le pour toi.`,
};
