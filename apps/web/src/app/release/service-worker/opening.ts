import { CODE_LETTERS, routeOf } from "@dice-night/protocol";
import type { RouteHandlerCallback, RouteMatchCallback } from "workbox-core";
import { keepShell, shell } from "./releases.ts";
import { BASE, SHELL_PATH } from "./scope.ts";

/** Other words, such as "healthz" or "login", have a code's shape too. */
const OUR_CODE = new RegExp(`^([${CODE_LETTERS}]+|HIDDEN)$`);

/** The browser fetches an address with this query by itself, as a password prompt needs. */
const PAST_THE_WORKER = "?online";

const ASKS_FOR_LOGIN = [401, 403, 407, 511];

/** With a poor signal, a reload waits this long before it makes do with what is kept. */
const PATIENCE_MS = 2500;

/** A proxy's own pages, such as its login and the way back from it, are none of ours. */
export const isPage: RouteMatchCallback = ({ request, url: { pathname, search } }) => {
  if (request.mode !== "navigate" || search) return false;
  const route = routeOf(pathname.slice(BASE.length));
  return "code" in route ? OUR_CODE.test(route.code) : route.page !== "missing";
};

/** Whether something else than the server answers for it. Any other failure is an outage, in which the page has its uses. */
async function isBehindLogin(): Promise<boolean> {
  const response = await fetch(SHELL_PATH, { redirect: "manual" }).catch(() => null);
  if (!response) return false;
  if (!response.ok) return response.type === "opaqueredirect" || ASKS_FOR_LOGIN.includes(response.status);
  if (!(await response.clone().text()).includes("data-release")) return true;
  await keepShell(response).catch(() => {});
  return false;
}

/** A page opens at once from what is kept. A reload first asks whether a login stands in the way. */
export const openPage: RouteHandlerCallback = async (options) => {
  const asking = isBehindLogin();
  options.event.waitUntil(asking);
  const isReload = ["no-cache", "reload"].includes(options.request.cache);
  const late = () => new Promise<false>((resolve) => setTimeout(resolve, PATIENCE_MS, false));
  if (isReload && (await Promise.race([asking, late()])))
    return Response.redirect(options.url.pathname + PAST_THE_WORKER);
  return shell(options);
};
