/** A fragment stays in the browser, so the key of a transfer reaches no server log and no link preview. */
const TRANSFER_FRAGMENT = "#seat=";

export const SOLO_FRAGMENT = "#solo";

export const transferLink = (origin: string, code: string, key: string): string =>
  `${origin}/${code}${TRANSFER_FRAGMENT}${key}`;

/** What the address asks of this visit. It is then wiped, so that a reload or a shared address asks nothing. */
export function takeArrival(code: string): { transfer: string | undefined; solo: boolean } {
  const { hash } = location;
  history.replaceState(history.state, "", `/${code}`);
  return {
    transfer: hash.startsWith(TRANSFER_FRAGMENT) ? hash.slice(TRANSFER_FRAGMENT.length) : undefined,
    solo: hash === SOLO_FRAGMENT,
  };
}
