import { computed } from "@preact/signals";
import { routeOf } from "../site/paths.ts";
import { prefer, preferences } from "../storage/preferences.ts";
import { LANGUAGES, type Language, languageAmong } from "../text/languages.ts";
import { language, speak } from "../text/load.ts";
import { address } from "./router.ts";

/** A laptop may play in one tab and be the TV in another. */
const isTv = computed(() => routeOf(address.value.path).page === "tv");

const wanted = computed(() => {
  const { language: chosen, tvLanguage } = preferences.value;
  return languageAmong([isTv.value ? tvLanguage : undefined, chosen, ...navigator.languages]);
});

/** Gives the page its first words, and follows the choice from then on. */
export async function startSpeaking(): Promise<void> {
  // Without a network, any language that the browser has kept is better than none.
  await speak(wanted.peek(), ...LANGUAGES);
  wanted.subscribe((next) => void (next === language.peek() || speak(next).catch(() => {})));
}

/** Fails, and keeps nothing, if its words cannot be fetched. */
export async function chooseLanguage(chosen: Language): Promise<void> {
  const setting = isTv.peek() ? "tvLanguage" : "language";
  await speak(chosen);
  prefer({ [setting]: chosen });
}
