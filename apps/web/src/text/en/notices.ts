import type { NoticeWords } from "../notices.ts";

export const notices: NoticeWords = {
  turn: (rivals) => (rivals ? `It is your turn against ${rivals}.` : "It is your turn."),
  ended: (rivals) => (rivals ? `Your game against ${rivals} has ended.` : "Your game has ended."),
  gathering: (caller) => `${caller || "Someone"} is calling everyone to the table.`,
  asked: (name) => `Someone on another device says they are ${name || "one of you"}. Is that right?`,
  moved: (name) => `${name || "Your player"} now plays on another device. You can undo that.`,
};
