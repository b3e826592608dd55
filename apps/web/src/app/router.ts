import { computed, signal } from "@preact/signals";
import { BASE, isOwnPath, pathOf, routeOf } from "../site/paths.ts";
import { loadStorage } from "../storage/load.ts";
import { openTable } from "../storage/open-tables.ts";
import { preferences } from "../storage/preferences.ts";
import { catchBack, noteEntry } from "../ui/platform/back.ts";

/** What the address bar and links show in place of a path that must not be seen. */
const CONCEALED_PATH = `${BASE}/hidden`;

const HOME = pathOf({ page: "home" });

export const isConcealed = (): boolean => location.pathname === CONCEALED_PATH && Boolean(history.state?.path);

/** Whether a path holds a code that was hidden when this device last saw its table. */
function isSecret(path: string): boolean {
  const route = routeOf(path);
  if (route.page === "tv" && !preferences.peek().codeOnTv) return true;
  return "code" in route && Boolean(openTable(route.code)?.codeHidden);
}

function read() {
  const [path, fragment] = isConcealed()
    ? [history.state.path, history.state.fragment]
    : [location.pathname, location.hash];
  const { from = HOME, entry = Math.random() } = history.state ?? {};
  return { path: String(path), fragment: String(fragment ?? ""), from: String(from), entry: Number(entry) };
}

/** The page's path and fragment, the path of the page whose link led here, and an id for this stay. All outlast a reload. */
export const address = signal(read());

/** Whoever opens a review from a table is still at that table. This is its path. */
export const tableBehind = computed(() => {
  const { path, from } = address.value;
  return routeOf(path).page === "review" && ["table", "play"].includes(routeOf(from).page) ? from : undefined;
});

type Way = "pushState" | "replaceState";

/** A concealed address is kept in the history entry, where a reload still finds it. */
function write(how: Way, { path, fragment, ...way }: ReturnType<typeof read>, conceals: boolean): void {
  const concealed = conceals ? { path, fragment } : { path: undefined, fragment: undefined };
  const unlayered = how === "pushState" && { lyingOn: undefined, mark: undefined };
  const state = { ...history.state, ...way, ...concealed, ...unlayered };
  history[how](state, "", location.origin + (conceals ? CONCEALED_PATH : path + fragment));
  noteEntry();
}

export function navigate(to: string, how: Way = "pushState"): void {
  const { pathname: path, hash: fragment } = new URL(to, location.href);
  write(how, { path, fragment, from: address.peek().path, entry: Math.random() }, isSecret(path));
  history.scrollRestoration = "auto";
  address.value = read();
  scrollTo(0, 0);
}

/** Takes the page's path out of the address bar, or puts it back. */
export function concealAddress(isWanted: boolean): void {
  if (isWanted !== isConcealed()) write("replaceState", address.peek(), isWanted);
}

/** The same page under its plainest address. */
export function tidyAddress(path: string): void {
  const before = address.peek();
  if (path === before.path && !before.fragment) return;
  write("replaceState", { ...before, path, fragment: "" }, isConcealed());
  address.value = read();
}

/** The attributes of a link to a table. Browsers show where a link leads, so one to a hidden code does not say. */
export function linkTo(path: string): { href: string; onClick?(event: Event): void } {
  if (!isSecret(path)) return { href: path };
  return {
    href: CONCEALED_PATH,
    onClick(event) {
      event.preventDefault();
      navigate(path);
    },
  };
}

/** Follows the page's own links without loading it again. */
export function followLinks(): void {
  const arrive = () => {
    if (location.pathname === CONCEALED_PATH && !isConcealed()) history.replaceState(history.state, "", HOME);
    const here = read();
    write("replaceState", here, isConcealed() || isSecret(here.path));
    address.value = here;
  };
  const stay = () => write("replaceState", address.peek(), isSecret(address.peek().path));
  // This drops any query. No page reads one, and one from a login would keep the page from opening without a signal.
  arrive();
  // Storage tells which codes are hidden. No page is shown before it has loaded, or says that it could not.
  loadStorage().then(arrive, () => {});
  addEventListener("popstate", () => catchBack(stay) || arrive());
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || elsewhere || event.defaultPrevented || link.target || link.download) return;
    if (link.origin !== location.origin || !isOwnPath(link.pathname)) return;
    event.preventDefault();
    navigate(link.href);
  });
}
