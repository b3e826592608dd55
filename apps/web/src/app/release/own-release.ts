/** There is none under `npm run dev`. */
export const ownRelease = document.documentElement.dataset.release;

/** While a cluster runs two releases, a page could else be sent from one to the other without end. */
const REST_MS = 60_000;

/** What the page names when it joins a table. */
export const releaseToName = (): string | undefined =>
  Math.abs(Date.now() - (history.state?.sentOnAt ?? 0)) < REST_MS ? undefined : ownRelease;

/** Loads the server's release at once. The service worker would serve its own, and the next page installs it anew. */
export async function loadServersRelease(beforeLeaving: () => void): Promise<void> {
  history.replaceState({ ...history.state, sentOnAt: Date.now() }, "");
  await navigator.serviceWorker?.getRegistration().then((worker) => worker?.unregister(), reportError);
  beforeLeaving();
  location.reload();
}
