// The IndexedDB database, which all tabs share.

const STORE = "files";

let database;

export function outcome(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  // A higher version would have to wait until every tab of an older build was closed.
  const request = indexedDB.open("beatcrawl", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  database = await outcome(request);
}

/**
 * Gives `work` the files in a new transaction. While there is a connection it does so at once, for
 * the page may be closing. A browser may cut the connection of a tab that is out of sight.
 */
export async function transact(mode, work) {
  let transaction;
  try {
    transaction = database?.transaction(STORE, mode);
  } catch (error) {
    console.warn(error);
  }
  if (!transaction) {
    await connect();
    transaction = database.transaction(STORE, mode);
  }
  return work(transaction.objectStore(STORE));
}

/** Stores each key's bytes, or deletes the key if it has none. All of that happens, or none. */
export function commit(changes) {
  return transact("readwrite", (files) => {
    const { transaction } = files;
    try {
      changes.forEach((bytes, key) => (bytes ? files.put(bytes, key) : files.delete(key)));
    } catch (error) {
      transaction.abort();
      throw error;
    }
    transaction.commit();
    return new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  });
}
