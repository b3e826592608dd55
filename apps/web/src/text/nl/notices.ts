import type { NoticeWords } from "../notices.ts";

export const notices: NoticeWords = {
  turn: (rivals) => (rivals ? `Je bent aan de beurt tegen ${rivals}.` : "Je bent aan de beurt."),
  ended: (rivals) => (rivals ? `Je spel tegen ${rivals} is afgelopen.` : "Je spel is afgelopen."),
  gathering: (caller) => `${caller || "Iemand"} roept iedereen aan tafel.`,
  asked: (name) => `Iemand op een ander toestel zegt ${name || "een van jullie"} te zijn. Klopt dat?`,
  moved: (name) => `${name || "Je speler"} speelt nu op een ander toestel. Je kunt dat terugdraaien.`,
};
