/** One build of the page. Its paths lie under the server's base. */
export interface Release {
  readonly id: string;
  /** Scripts, styles and fonts, whose paths change with their contents. */
  readonly parts: readonly string[];
  /** The parts that only one language needs. */
  readonly words: Readonly<Record<string, readonly string[]>>;
  /** Files whose paths stay the same. */
  readonly fixed: readonly string[];
}

/** The release that a reload would bring: the service worker's where there is one, and otherwise the server's. */
export const RELEASE_PATH = "/release.json";

/** What a service worker tells the pages when the browser has no room for its release. */
export const NO_ROOM = "noRoom";
