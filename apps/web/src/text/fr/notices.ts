import type { NoticeWords } from "../notices.ts";

export const notices: NoticeWords = {
  turn: (rivals) => (rivals ? `À toi de jouer contre ${rivals}.` : "À toi de jouer."),
  ended: (rivals) => (rivals ? `Ta partie contre ${rivals} est terminée.` : "Ta partie est terminée."),
  gathering: (caller) => `${caller || "Quelqu’un"} appelle tout le monde à la table.`,
  asked: (name) => `Sur un autre appareil, quelqu’un dit être ${name || "des vôtres"}. C’est exact\u00a0?`,
  moved: (name) => `${name || "Ton joueur"} joue maintenant sur un autre appareil. Tu peux annuler cela.`,
};
