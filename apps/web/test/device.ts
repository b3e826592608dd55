import "fake-indexeddb/auto";
import { IDBFactory } from "fake-indexeddb";
import { onTestFinished, vi } from "vitest";

const Channel = BroadcastChannel;

const MODULES = import.meta.glob(["../src/storage/*.ts", "!**/*.test.ts"]);

/** A browser profile whose `localStorage` holds these entries. Each `visit` loads the page's storage anew, as a tab does. */
export function newProfile(entries = {}) {
  const texts = new Map(Object.entries(entries).map(([key, value]) => [key, JSON.stringify(value)]));
  const globals = {
    localStorage: {
      getItem: (key) => texts.get(key),
      setItem: (key, text) => texts.set(key, text),
      removeItem: (key) => texts.delete(key),
    },
    indexedDB: new IDBFactory(),
    addEventListener() {},
    history: { replaceState() {} },
    navigator: {},
    BroadcastChannel: class extends Channel {
      constructor(name) {
        super(`${id} ${name}`);
        onTestFinished(() => this.close());
      }
    },
  };
  const id = crypto.randomUUID();

  async function visit() {
    for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
    vi.resetModules();
    const tab = {};
    for (const load of Object.values(MODULES)) Object.assign(tab, await load());
    await tab.loadStorage();
    /** Resolves once all earlier changes have been stored or refused. */
    return { ...tab, settle: () => tab.changeLists((lists) => lists, []) };
  }

  return { ...globals, texts, visit, raw: (name) => JSON.parse(texts.get(`dice-night:${name}`)) };
}

export const visitWith = (entries) => newProfile(entries).visit();
