import { LIMITS } from "./limits.ts";
import { Objected } from "./refusals.ts";
import { textFault } from "./text.ts";

function readText(typed: string, max: number, cause: "badName" | "badTableName" | "badChat"): string {
  const text = typed.trim();
  const fault = textFault(text, max);
  if (fault === null) return text;
  throw new Objected({ cause, fault, max });
}

export const readName = (typed: string): string => readText(typed, LIMITS.nameLength, "badName");

export const readTableName = (typed: string): string => readText(typed, LIMITS.tableNameLength, "badTableName");

export const readChat = (typed: string): string => readText(typed, LIMITS.chatLength, "badChat");
