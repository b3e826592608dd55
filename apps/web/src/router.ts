import { signal } from "@preact/signals";

export const path = signal(location.pathname);

/** The page from which a link led to this one. */
export let cameFrom = "/";

export function navigate(to: string): void {
  cameFrom = location.pathname;
  history.pushState(history.state, "", to);
  path.value = location.pathname;
  scrollTo(0, 0);
}

/** Follows the page's own links without loading it again. */
export function followLinks(): void {
  addEventListener("popstate", () => {
    path.value = location.pathname;
  });
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || elsewhere || link.target || link.download || link.origin !== location.origin) return;
    event.preventDefault();
    navigate(link.href);
  });
}
