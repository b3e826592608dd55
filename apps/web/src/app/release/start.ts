import { followCopyOnceNeeded } from "../../storage/copy-start.ts";
import { isStorageRefused } from "../../storage/settings.ts";
import { tellNotKept } from "./not-kept.ts";

/** A page that has fetched nothing for this long has what it needs. */
const LOADED_MS = 1500;

/** Leaves the network to the page until that is usable. */
export function startOffline(): void {
  isStorageRefused.subscribe((isRefused) => isRefused && tellNotKept("settings"));

  let timer: ReturnType<typeof setTimeout> | undefined;
  const fetches = new PerformanceObserver(wait);
  function wait() {
    clearTimeout(timer);
    timer = setTimeout(() => {
      fetches.disconnect();
      followCopyOnceNeeded();
      import("./updates.ts").then(
        ({ followReleases }) => followReleases(),
        // Without a network there is nothing to keep, and no release to follow.
        () => {},
      );
    }, LOADED_MS);
  }
  fetches.observe({ type: "resource" });
  wait();
}
