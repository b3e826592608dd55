import type { NoticeWords } from "../notices.ts";

export const notices: NoticeWords = {
  turn: (rivals) => (rivals ? `Du bist dran gegen ${rivals}.` : "Du bist dran."),
  ended: (rivals) => (rivals ? `Dein Spiel gegen ${rivals} ist zu Ende.` : "Dein Spiel ist zu Ende."),
  gathering: (caller) => `${caller || "Jemand"} ruft alle an den Tisch.`,
  asked: (name) => `Jemand an einem anderen Gerät gibt an, ${name || "jemand von euch"} zu sein. Stimmt das?`,
  moved: (name) => `${name || "Dein Spieler"} spielt jetzt an einem anderen Gerät. Du kannst das rückgängig machen.`,
};
