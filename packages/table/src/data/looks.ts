import { likeness } from "@dice-night/protocol";

/** The ways in which a name can be read. On one device nobody poses as another, so a page does without the long list. */
export const looksOf = (name: string): string[] => [likeness(name)];
