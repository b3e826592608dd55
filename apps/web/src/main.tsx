import "virtual:font.css";
import "./ui/base.css";
import "./ui/layout/layout.css";
import "./ui/controls/controls.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { startSpeaking } from "./app/language.ts";
import { startOffline } from "./app/release/start.ts";
import { followLinks } from "./app/router.ts";
import { App } from "./app.tsx";
import { followDate } from "./days/dates.ts";
import { isStill, tempo } from "./show/motion.ts";
import { unlockSoundOnTouch } from "./show/sound.ts";
import { preferences } from "./storage/preferences.ts";
import { language } from "./text/load.ts";
import { noteClicks } from "./ui/input/double-tap.ts";
import { keepFocus } from "./ui/input/focus.ts";
import { pressButtonsByKey } from "./ui/input/shortcuts.ts";
import { surviveRewriting } from "./ui/platform/rewriting.ts";

const html = document.documentElement;

async function start(root: HTMLElement): Promise<void> {
  // The youngest of what the polyfills bring.
  if (!Array.prototype.findLast) await import("./app/polyfills.ts");
  // The page fetches its script meanwhile, and shows nothing until there are words.
  const speaking = startSpeaking();

  effect(() => {
    html.lang = language.value ?? html.lang;
    html.classList.toggle("still", isStill());
    html.style.setProperty("--tempo", String(tempo()));
  });

  followLinks();
  followDate();
  keepFocus(root);
  noteClicks();
  pressButtonsByKey(() => preferences.peek().shortcuts);
  unlockSoundOnTouch();
  render(<App />, root);
  surviveRewriting(root);
  await speaking;
  startOffline();
  html.dataset.started = "";
  document.getElementById("too-old")?.remove();
}

// Both marks are shared with too-old.js.
if (!("tooOld" in html.dataset)) void start(document.getElementById("app") ?? document.body);
