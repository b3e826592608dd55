/** The path under which this worker's server serves everything: empty, or like `/dice`. */
export const BASE = location.pathname.replace(/\/[^/]*$/, "");

export const SHELL_PATH = `${BASE}/index.html`;
