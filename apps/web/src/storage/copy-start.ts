import { effect } from "@preact/signals";
import { hasAnythingToLose } from "./recovery.ts";

/** Without a network its script does not come, and the next visit makes up for that. */
export function followCopyOnceNeeded(): void {
  let isFollowed = false;
  effect(() => {
    if (isFollowed || !hasAnythingToLose()) return;
    isFollowed = true;
    import("./server-copy.ts").then(
      ({ followCopy }) => followCopy(),
      () => {},
    );
  });
}
