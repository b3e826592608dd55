import { languageAmong } from "../../../text/languages.ts";

/** The path under which this worker's server serves everything: empty, or like `/dice`. */
export const BASE = location.pathname.replace(/\/[^/]*$/, "");

export const SHELL_PATH = `${BASE}/index.html`;

/** The page names it in this worker's address. */
export const language = languageAmong([new URLSearchParams(location.search).get("language")]);
