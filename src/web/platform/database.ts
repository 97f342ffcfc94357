import { type Store, storeOf } from "../../app/ports.js";
import { refuse } from "../../games/common/lines.js";
import { holdInBrowser } from "./locks.js";

const DATABASE_VERSION = 1;

/**
 * `heads` has each log's length, by shelf and id. `pieces` has the text of each append, by shelf, id and offset, so
 * that a move costs the same however long its game is. `caches` goes by shelf and name.
 */
const TABLES = ["heads", "pieces", "caches"] as const;

type Table = (name: (typeof TABLES)[number]) => IDBObjectStore;

/** Every key that begins with these parts. */
const under = (...parts: string[]) => IDBKeyRange.bound(parts, [...parts, []]);

const openDatabase = () =>
  new Promise<IDBDatabase>((resolve, reject) => {
    const request = indexedDB.open("battlesweeper", DATABASE_VERSION);
    request.onupgradeneeded = () => TABLES.map((name) => request.result.createObjectStore(name));
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      // A newer version in another tab must not be kept waiting.
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });

/** The logs in this browser's IndexedDB. All the sites of one host share them. */
export function databaseStore(): Store {
  let opening: Promise<IDBDatabase> | undefined;
  let hasAskedToLast = false;
  /** The length at which this tab's last write left each log. */
  const written = new Map<string, number>();

  /** Makes requests in one transaction, and gives the result of the one that `ask` returns. */
  async function transact<Result>(
    mode: IDBTransactionMode,
    ask: (table: Table) => IDBRequest<Result>,
  ): Promise<Result> {
    try {
      opening ??= openDatabase();
      const transaction = (await opening).transaction(TABLES, mode);
      const request = ask((name) => transaction.objectStore(name));
      // Safari freezes a page that is left, and a transaction still waiting for that page would block every other.
      transaction.commit();
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      return request.result;
    } catch (error) {
      // The next call opens it afresh, which mends a connection that the browser has closed.
      opening?.then((database) => database.close()).catch(() => {});
      opening = undefined;
      written.clear();
      const isFull = (error as Error | null)?.name === "QuotaExceededError";
      return refuse(isFull ? "this browser's storage is full" : "this browser refuses to store anything for the site");
    }
  }

  return storeOf((shelf) => ({
    list: () => transact("readonly", (table) => table("heads").getAll(under(shelf))),
    async read(id) {
      const text = (await transact("readonly", (table) => table("pieces").getAll(under(shelf, id)))).join("");
      return text === "" ? undefined : { text, length: text.length };
    },
    async append(id, lines, expectedLength) {
      if (!hasAskedToLast) void navigator.storage?.persist?.();
      hasAskedToLast = true;
      const isAsExpected = async () =>
        ((await transact("readonly", (table) => table("heads").get([shelf, id])))?.length ?? 0) === expectedLength;
      const [name, length] = [`${shelf}/${id}`, expectedLength + lines.length];
      // A write that waited for a reading would be lost to a reload just then, so only a log's first does.
      if (written.get(name) !== expectedLength && !(await isAsExpected())) return undefined;
      try {
        await transact("readwrite", (table) => {
          table("pieces").add(lines, [shelf, id, expectedLength]);
          return table("heads").put({ id, length, stamp: `${length} ${Date.now()}` }, [shelf, id]);
        });
      } catch (error) {
        // If another tab has written in the meantime, its piece has this key, and the whole transaction fails.
        if (await isAsExpected()) throw error;
        return undefined;
      }
      written.set(name, length);
      return length;
    },
    remove: (id) =>
      transact("readwrite", (table) => {
        written.delete(`${shelf}/${id}`);
        table("pieces").delete(under(shelf, id));
        return table("heads").delete([shelf, id]);
      }),
    recall: (name) => transact("readonly", (table) => table("caches").get([shelf, name])).catch(() => undefined),
    async remember(name, text) {
      await transact("readwrite", (table) => table("caches").put(text, [shelf, name])).catch(() => {});
    },
    hold: (id) => holdInBrowser(`${shelf}/${id}`),
  }));
}
