import type { Who } from "../game-words.ts";
import { does, list } from "./grammar.ts";

export const common = {
  product: "Dice Night",
  pageTitle: (subject: string) => `${subject} · Dice Night`,
  home: "Home",
  close: "Close",
  cancel: "Cancel",
  save: "Save",
  retry: "Try again",
  loading: "One moment…",
  missingPage: "There is no such page.",
  broken: "Something went wrong on this page. Your seat and your game are safe.",
  notLoaded: "This part of the page could not be fetched. Check your connection, then reload.",
  unreachable: "The server cannot be reached just now. Try again in a moment.",
  reload: "Reload",
  back: "Go back",
  you: "You",
  leader: "leads",
  team: (index: number) => `Team ${index === 0 ? "Sun" : "Moon"}`,
  presence: { bot: "bot", standIn: "bot plays", away: "offline" },
  thinking: "thinking…",
  botLevels: { easy: "Easy", casual: "Casual", expert: "Expert" },
  botStyles: { easy: "for children", casual: "a fair game", expert: "by the odds" },
  dice: (faces: readonly number[]) => `Dice: ${list(faces)}`,
  rolling: (who: Who) => `${does(who, "roll", "rolls")}…`,
  secondsLeft: (seconds: number) => `${seconds} s`,
  yourName: "Your name",
  language: "Language",
};

export const offline = {
  solving: "The expert and the coach are working out these rules…",
  notKept: {
    settings: "This browser will not store your name, settings or results after you close the page.",
    record: "This browser will not store the game, so its review will need a connection.",
    app: "This browser will not store Dice Night, so it will need a connection to open.",
  },
};
