import type { NoticeKind } from "@dice-night/protocol";
import { notices as de } from "./de/notices.ts";
import { notices as en } from "./en/notices.ts";
import { notices as es } from "./es/notices.ts";
import { notices as fr } from "./fr/notices.ts";
import type { Language } from "./languages.ts";
import { notices as nl } from "./nl/notices.ts";

/** What the service worker says of a push. `names` is a list in words, and can be empty. */
export type NoticeWords = Record<NoticeKind, (names: string) => string>;

export const NOTICES: Record<Language, NoticeWords> = { en, nl, de, es, fr };
