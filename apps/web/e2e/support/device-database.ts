/** The page's IndexedDB as JSON, in the form of the fixtures. */
export const dumpDatabase = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open("dice-night"));
    const [stores, indexes] = [{}, {}];
    for (const name of database.objectStoreNames) {
      const store = database.transaction(name).objectStore(name);
      indexes[name] = [...store.indexNames].map((index) => [index, store.index(index).keyPath]);
      const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
      stores[name] = keys.map((key, at) => [key, values[at]]);
    }
    database.close();
    return { version: database.version, stores, indexes };
  });

/** One of the device's lists, as far as it has been stored. */
export const storedList = async (page, name) => new Map((await dumpDatabase(page)).stores.lists).get(name) ?? [];

export async function restoreInto({ version, stores, indexes }, browser = indexedDB) {
  const opening = browser.open("dice-night", version);
  opening.onupgradeneeded = () => {
    for (const [name, rows] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(name);
      for (const index of indexes?.[name] ?? []) store.createIndex(...index);
      for (const [key, value] of rows) store.put(value, key);
    }
  };
  await new Promise((resolve, reject) => Object.assign(opening, { onsuccess: resolve, onerror: reject }));
  opening.result.close();
}

/** Of the page's origin, but without the page, which would open its database. */
export const NO_PAGE = "/healthz";

/** For a device that has been only at `NO_PAGE`. */
export const restoreDatabase = (page, dump) => page.evaluate(restoreInto, dump);
