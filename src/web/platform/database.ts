import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB, type StoreNames } from "idb";
import type { Store } from "../../app/ports.js";
import { storeOf } from "../../app/ports.js";
import { Refusal } from "../../games/common/refusal.js";
import { holdInBrowser } from "./locks.js";

/** A log is kept as the pieces that were appended, so that a move costs the same however long its game is. */
interface Schema extends DBSchema {
  heads: { key: [shelf: string, id: string]; value: { id: string; length: number; stamp: string } };
  pieces: { key: [shelf: string, id: string, offset: number]; value: string };
  caches: { key: [shelf: string, name: string]; value: string };
}

const DATABASE_VERSION = 1;

/** Every key that begins with these parts. */
const under = (...parts: string[]) => IDBKeyRange.bound(parts, [...parts, []]);

/** Safari freezes a page that is left. A transaction still waiting for that page's code would block every other page. */
async function committed<Result>(
  transaction: { commit(): void; done: Promise<void> },
  ...requests: Promise<Result>[]
): Promise<Result[]> {
  transaction.commit();
  return (await Promise.all([Promise.all(requests), transaction.done]))[0];
}

/** The logs in this browser's IndexedDB. All the sites of one host share them. */
export function databaseStore(): Store {
  let opening: Promise<IDBPDatabase<Schema>> | undefined;
  let hasAskedToLast = false;
  /** The length at which this tab's last write left each log. */
  const written = new Map<string, number>();

  async function using<Result>(work: (database: IDBPDatabase<Schema>) => Promise<Result>): Promise<Result> {
    try {
      opening ??= openDB<Schema>("battlesweeper", DATABASE_VERSION, {
        upgrade(database) {
          for (const name of ["heads", "pieces", "caches"] as const) database.createObjectStore(name);
        },
        // A newer version in another tab must not be kept waiting.
        blocking: (_old, _new, { target }) => (target as IDBDatabase).close(),
      });
      return await work(await opening);
    } catch (error) {
      // The next call opens it afresh, which mends a connection that the browser has closed.
      void opening?.then(
        (database) => database.close(),
        () => {},
      );
      opening = undefined;
      written.clear();
      const isFull = (error as Error | null)?.name === "QuotaExceededError";
      throw new Refusal(
        isFull ? "this browser's storage is full" : "this browser refuses to store anything for the site",
      );
    }
  }

  const ask = <Name extends StoreNames<Schema>, Result>(
    name: Name,
    request: (store: IDBPObjectStore<Schema, [Name], Name>) => Promise<Result>,
  ) =>
    using(async (database) => {
      const reading = database.transaction(name);
      return (await committed(reading, request(reading.store)))[0];
    });

  return storeOf((shelf) => ({
    list: () => ask("heads", (store) => store.getAll(under(shelf))),
    async read(id) {
      const text = (await ask("pieces", (store) => store.getAll(under(shelf, id)))).join("");
      return text === "" ? undefined : { text, length: text.length };
    },
    append: (id, lines, expectedLength) =>
      using(async (database) => {
        if (!hasAskedToLast) void navigator.storage?.persist?.();
        hasAskedToLast = true;
        const isAsExpected = async () =>
          ((await ask("heads", (store) => store.get([shelf, id])))?.length ?? 0) === expectedLength;
        const [name, length] = [`${shelf}/${id}`, expectedLength + lines.length];
        // A write that waited for a reading would be lost to a reload just then, so only a log's first does.
        if (written.get(name) !== expectedLength && !(await isAsExpected())) return undefined;
        const writing = database.transaction(["heads", "pieces"], "readwrite");
        try {
          await committed<unknown>(
            writing,
            writing.objectStore("pieces").add(lines, [shelf, id, expectedLength]),
            writing.objectStore("heads").put({ id, length, stamp: `${length} ${Date.now()}` }, [shelf, id]),
          );
        } catch (error) {
          // If another tab has written in the meantime, its piece has this key, and the whole transaction fails.
          if (await isAsExpected()) throw error;
          return undefined;
        }
        written.set(name, length);
        return length;
      }),
    remove: (id) =>
      using(async (database) => {
        written.delete(`${shelf}/${id}`);
        const transaction = database.transaction(["heads", "pieces"], "readwrite");
        const [heads, pieces] = [transaction.objectStore("heads"), transaction.objectStore("pieces")];
        await committed(transaction, heads.delete([shelf, id]), pieces.delete(under(shelf, id)));
      }),
    recall: (name) => ask("caches", (store) => store.get([shelf, name])).catch(() => undefined),
    remember: (name, text) =>
      using(async (database) => {
        const writing = database.transaction("caches", "readwrite");
        await committed(writing, writing.store.put(text, [shelf, name]));
      }).catch(() => {}),
    hold: (id) => holdInBrowser(`${shelf}/${id}`),
  }));
}
