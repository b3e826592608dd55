import "./ui/base.css";
import "./ui/layout.css";
import "./ui/controls.css";
import { effect, signal } from "@preact/signals";
import { render } from "preact";
import { App } from "./app.tsx";
import { preferences } from "./device/preferences.ts";
import { pace } from "./games/direction.ts";
import { followLinks } from "./router.ts";
import { unlockSoundOnTouch } from "./show/sound.ts";
import { english } from "./text/en/index.ts";
import { setCatalogue, text } from "./text/index.ts";
import { keepFocus } from "./ui/focus.ts";
import { pressButtonsByKey } from "./ui/shortcuts.ts";

const html = document.documentElement;
const root = document.getElementById("app") ?? document.body;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const systemWantsStillness = signal(reducedMotion.matches);
reducedMotion.addEventListener("change", ({ matches }) => {
  systemWantsStillness.value = matches;
});

setCatalogue(english);

effect(() => {
  html.lang = text.format.locale;
  html.classList.toggle("still", systemWantsStillness.value || preferences.value.stillness);
  html.style.setProperty("--pace", String(pace()));
});

followLinks();
keepFocus(root);
pressButtonsByKey(() => preferences.peek().shortcuts);
unlockSoundOnTouch();
render(<App />, root);
