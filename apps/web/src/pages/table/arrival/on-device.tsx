import { useEffect } from "preact/hooks";
import { useHeldRelease } from "../../../app/release/holds.ts";
import { ownRelease } from "../../../app/release/own-release.ts";
import { fetchRelease } from "../../../app/release/updates.ts";
import type { LocalChannel } from "../../../channel/local/local-channel.ts";
import { text } from "../../../text/index.ts";
import "./on-device.css";

let hasAllParts = false;

/** Without a service worker, the browser's own cache holds what a game may need once the network has gone. */
async function fetchAllParts(): Promise<void> {
  if (hasAllParts || !ownRelease || navigator.serviceWorker?.controller) return;
  const release = await fetchRelease();
  if (release?.id !== ownRelease) return;
  await Promise.all(release.parts.map(async (path) => (await fetch(path, { priority: "low" })).blob()));
  hasAllParts = true;
}

/** Goes with a table that runs in the page: readies it for a lost network, and shows how far a large solve has come. */
export function OnDevice({ channel }: { channel: LocalChannel }) {
  // Where the browser stores nothing, a reload would lose its lobby and its result too.
  useHeldRelease(true);
  useEffect(() => void fetchAllParts().catch(() => {}), []);
  const share = channel.solving.value;
  if (share === null) return null;
  return (
    <aside class="solving" aria-label={text.offline.solving}>
      <label>
        {text.offline.solving}
        <progress value={share} />
      </label>
    </aside>
  );
}
