import { pathOf as pathUnderBase, type Route, routeOf as routeUnderBase } from "@dice-night/protocol";

/** The path under which the server serves everything: empty, or like `/dice`. It writes that into the page. */
export const BASE = globalThis.document?.documentElement.dataset.base ?? "";

export const pathOf = (route: Route): string => BASE + pathUnderBase(route);

export const isOwnPath = (path: string): boolean => `${path}/`.startsWith(`${BASE}/`);

export const routeOf = (path: string): Route =>
  isOwnPath(path) ? routeUnderBase(path.slice(BASE.length)) : { page: "missing" };

/** Browsers keep things by origin, which two servers under different paths share. Their names begin with this. */
export const SITE = `dice-night${BASE}`;
