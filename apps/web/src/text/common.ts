import { LIMITS, type TextFault } from "@dice-night/protocol";
import { list } from "./format.ts";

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
  reload: "Reload",
  you: "you",
  team: (index: number) => `Team ${["Sun", "Moon"][index] ?? index + 1}`,
  presence: { bot: "bot", standIn: "bot plays", away: "offline" },
  botLevels: { easy: "Easy", casual: "Casual", expert: "Expert" },
  dice: (faces: readonly number[]) => `Dice: ${list(faces)}`,
  rolling: (name: string) => `${name} rolls…`,
  secondsLeft: (seconds: number) => `${seconds} s`,
  yourName: "Your name",
  nameFaults: {
    blank: "Please type a name.",
    tooLong: `A name can have up to ${LIMITS.nameLength} characters.`,
    forbidden: "That name holds a character that cannot be shown.",
  } satisfies Record<TextFault, string>,
};
