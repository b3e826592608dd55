/** The page's IndexedDB as JSON, in the form of the fixtures. */
export const dumpDatabase = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const database = await result(indexedDB.open("dice-night"));
    const stores = {};
    for (const name of database.objectStoreNames) {
      const store = database.transaction(name).objectStore(name);
      const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
      stores[name] = keys.map((key, at) => [key, values[at]]);
    }
    database.close();
    return { version: database.version, stores };
  });

/** For a page that has not opened its database yet. */
export const restoreDatabase = (page, dump) =>
  page.evaluate(async ({ version, stores }) => {
    const opening = indexedDB.open("dice-night", version);
    opening.onupgradeneeded = () => {
      for (const [name, rows] of Object.entries(stores)) {
        const store = opening.result.createObjectStore(name);
        for (const [key, value] of rows) store.put(value, key);
      }
    };
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    opening.result.close();
  }, dump);
